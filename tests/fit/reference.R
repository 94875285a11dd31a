# Writes reference.tsv, with R's fits and the ridge fits of scikit-learn in reference.py:
#     (Rscript reference.R OUTSIDE_DATA && python3 reference.py) > reference.tsv
# The tests read that file, and need neither language.
fits <- list(
  "simulated.csv" = c(
    "cp_new ~ .", "cp_new ~ species*cp + hp", "cp_new ~ species:cp - 1", "cp_new ~ cp + species - 1",
    "log(cp_new) ~ log(cp) + poly(hp, 3)", "cp_new ~ poly(cp, 2):species + species:hp"),
  "penguins.csv" = c(
    "body_mass_g ~ .", "body_mass_g ~ species*island", "body_mass_g ~ species:sex",
    "body_mass_g ~ species + species:sex", "body_mass_g ~ bill_depth_mm:sex + species:sex - 1",
    "log(body_mass_g) ~ factor(year)*sex*species", "body_mass_g ~ (species + sex):year + island"),
  "Auto.csv" = c(
    "mpg ~ . - name", "mpg ~ poly(horsepower, 5)", "mpg ~ cylinders + factor(cylinders)",
    "mpg ~ weight + factor(year) + factor(origin)"),
  "Advertising.csv" = "Sales ~ TV*Radio + Newspaper",
  "winequality-red.csv" = c("quality ~ .", "quality ~ log(`fixed acidity`)*pH"))

cat("table\tformula\tlambda\tkey\tvalue\terror\n")
for (table in names(fits)) {
  folder <- if (table == "simulated.csv") "../../data" else file.path(commandArgs(TRUE), "tables")
  rows <- read.csv(file.path(folder, table), sep = if (grepl("wine", table)) ";" else ",",
                   na.strings = c("NA", "?"), check.names = FALSE)
  for (formula in fits[[table]]) {
    fit <- lm(gsub("(poly\\([^)]*)", "\\1, raw = TRUE", formula), rows[names(rows) != ""])
    found <- summary(fit)$coefficients
    keys <- gsub("\\^1", "", gsub("poly\\((\\w+)[^)]*\\)", "\\1^", rownames(found)))
    cat(sprintf("%s\t%s\t0\t%s\t%.13g\t%.13g\n", table, formula, c(keys, "R2"),
                c(found[, 1], summary(fit)$r.squared), c(found[, 2], 0)), sep = "")
  }
}
