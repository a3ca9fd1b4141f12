=== lapply
# needs: MASS dplyr
pkgs <- c("MASS", "dplyr")
invisible(lapply(pkgs, library, character.only = TRUE))
d <- select(filter(cars, speed > 5), dist) #> d is dataset(dist)
=== a loop with require
pkgs <- c("MASS", "dplyr")
for (p in pkgs) if (!require(p, character.only = TRUE)) { install.packages(p); library(p, character.only = TRUE) }
d <- select(filter(cars, speed > 5), dist) #> d is dataset(dist)
=== a loop over positions
pkgs <- c("MASS", "dplyr")
for (i in seq_along(pkgs)) suppressMessages(library(pkgs[i], character.only = TRUE))
d <- select(filter(cars, speed > 5), dist) #> d is dataset(dist)
=== a helper that installs first
pkgs <- c("MASS", "dplyr")
ipak <- function(pkg) {
  absent <- pkg[!(pkg %in% installed.packages()[, "Package"])]
  if (length(absent)) install.packages(absent, dependencies = TRUE)
  sapply(pkg, require, character.only = TRUE)
}
ipak(pkgs)
d <- select(filter(cars, speed > 5), dist) #> d is dataset(dist)
=== a helper with dots
using <- function(...) {
  libs <- unlist(list(...))
  unlist(lapply(libs, require, character.only = TRUE))
}
using("MASS", "dplyr")
d <- select(filter(cars, speed > 5), dist) #> d is dataset(dist)
=== a helper that takes a bare name
need <- function(p) {
  p <- deparse(substitute(p))
  library(p, character.only = TRUE)
}
need(MASS)
need(dplyr)
d <- select(filter(cars, speed > 5), dist) #> d is dataset(dist)
=== a helper that takes a bare name as text
need <- function(p) library(as.character(substitute(p)), character.only = TRUE)
need(MASS)
need(dplyr)
d <- select(filter(cars, speed > 5), dist) #> d is dataset(dist)
=== do.call
pkgs <- c("MASS", "dplyr")
for (p in pkgs) do.call("library", list(p))
d <- select(filter(cars, speed > 5), dist) #> d is dataset(dist)
=== walk
pkgs <- c("MASS", "dplyr")
purrr::walk(pkgs, ~ library(.x, character.only = TRUE))
d <- select(filter(cars, speed > 5), dist) #> d is dataset(dist)
=== a list
sapply(list("MASS", "dplyr"), function(p) require(p, character.only = TRUE))
d <- select(filter(cars, speed > 5), dist) #> d is dataset(dist)
=== xfun
pkgs <- c("MASS", "dplyr")
xfun::pkg_attach(pkgs)
d <- select(filter(cars, speed > 5), dist) #> d is dataset(dist)
