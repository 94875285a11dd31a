# Writes intervals.tsv, which intervals_test reads: Rscript intervals.R OUTSIDE_DATA > intervals.tsv
# A key leads into the JSON of regress-fit --classical. The fits of Auto.csv are exercises 8 and 9 of
# chapter 3 in An Introduction to Statistical Learning.
fits <- list(
  "simulated.csv" = c("cp_new ~ species:cp - 1", "log(cp_new) ~ log(cp) + species + hp"),
  "Auto.csv" = c("mpg ~ horsepower", "mpg ~ . - name", "mpg ~ year + displacement*weight",
                 "log(mpg) ~ sqrt(weight) + horsepower + I(horsepower^2)"))

cat("table\tformula\tkey\tvalue\n")
for (table in names(fits)) {
  folder <- if (table == "simulated.csv") "../../data" else file.path(commandArgs(TRUE), "tables")
  rows <- read.csv(file.path(folder, table), na.strings = "?")
  for (formula in fits[[table]]) {
    put <- function(key, value) cat(sprintf("%s\t%s\t/%s\t%.11g\n", table, formula, key, value), sep = "")
    fit <- lm(formula, rows)
    found <- summary(fit)
    x <- model.matrix(fit)
    names <- colnames(x)
    put(paste0("p_values/", names), found$coefficients[, 4])
    put(paste0("intervals/", names, rep(c("/0", "/1"), each = ncol(x))), confint(fit))
    pulls <- x %*% found$cov.unscaled
    put(paste0("robust_errors/", names), sqrt(colSums((pulls * resid(fit) / (1 - hatvalues(fit)))^2)))
    put(c("sigma", "adjusted_r2", "f_test/f", "f_test/df/0", "f_test/df/1"),
        c(found$sigma, found$adj.r.squared, found$fstatistic))
    if (names[1] == "(Intercept)") put(paste0("vif/", names[-1]), diag(solve(cor(x[, -1, drop = FALSE]))))
  }
}
