flats <- read.csv("chapters/10_your_data/flats.csv")
plain <- lm(log(price) ~ log(area) + district, flats)
# Least squares, with standard errors.
print(coef(summary(plain)), digits = 10)

x <- model.matrix(plain)[, -1]
y <- log(flats$price)
# sd() would divide by N - 1.
s <- sqrt(colMeans(scale(x, scale = FALSE)^2))
z <- scale(x, scale = s)

lambda <- 10
w <- drop(solve(crossprod(z) + lambda * diag(ncol(z)), crossprod(z, y))) / s
print(c("(Intercept)" = mean(y) - sum(w * colMeans(x)), w), digits = 10)
