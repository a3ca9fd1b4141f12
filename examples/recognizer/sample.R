x <- list()
x$tol <- 0.01
x <- data.frame(id = 1:3, wage = c(8, 12, 20))
x$high <- x$wage > 10
settings$verbose <- TRUE

inputs <- list(people = x, weights = diag(3))
well_paid <- inputs$people[x$high, ]
first <- inputs$weights[1, ]

flag <- function(d) {
  d$checked <- TRUE
  d
}
checked <- flag(well_paid)

survey <- fetch_survey()
survey$year <- 2020
