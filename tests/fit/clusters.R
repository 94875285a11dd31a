# Prints the errors that clusters_test expects: Rscript clusters.R
rows <- read.csv("../../data/simulated.csv")
for (formula in c("log(cp_new) ~ log(cp) + weight", "cp_new ~ species:cp + height")) {
  fit <- lm(formula, rows)
  for (group in c("species", "hp")[seq(1 + grepl("species", formula), 2)]) {
    errors <- sqrt(diag(as.matrix(clubSandwich::vcovCR(fit, rows[[group]], type = "CR3"))))
    cat(formula, "by", group, "\n")
    print(errors, digits = 12)
  }
}
