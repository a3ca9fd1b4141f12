# R: conda
# needs: dplyr MASS
=== load_all
pkgload::load_all(quiet = TRUE)
x <- slim(cars) #> x is dataset(speed)
x <- second #> x is dataset(dist)
x <- mypaper::slim(cars) #> x is dataset(speed)
library(MASS)
x <- slim(cars) #> x is dataset(speed)
x <- Null(diag(2))
--- DESCRIPTION
Package: mypaper
Version: 0.1
Imports: dplyr
Collate: 'z.R' 'prep.R'
--- NAMESPACE
export(slim)
export(Null)
importFrom(dplyr, select)
--- R/prep.R
slim <- function(d) select(d, speed)
Null <- function(m) "own"
second <- first["dist"]
--- R/z.R
first <- datasets::cars
