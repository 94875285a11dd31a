# Fits y on the other columns of a file, and prints the intercept.
table <- data.table::fread(commandArgs(TRUE)[1], stringsAsFactors = TRUE,
                           nThread = parallel::detectCores(), showProgress = FALSE)
numeric <- all(vapply(table, is.numeric, TRUE))
x <- if (numeric) cbind(1, as.matrix(table[, !"y"])) else model.matrix(y ~ ., table)
cat(format(lm.fit(x, table$y)$coefficients[[1]], digits = 15), "\n")
