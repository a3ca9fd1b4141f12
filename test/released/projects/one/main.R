source("clean.R")
bag <- list(tol = 0.1)
twice <- function(x, f) f(f(x))
n <- twice(1, function(v) v + 1)
i <- 0
while (TRUE) { if (i > 3) break; i <- i + 1 }
fit <- lm(wage ~ age, adults, weights = id)
saveRDS(fit, "fit.rds")
s <- labtools::keep_adults(labtools::read_survey("wave.bin"), id > 1)
labtools::solve_it(bag)
pick <- function(t) t[, "height"]
pick(adults)
