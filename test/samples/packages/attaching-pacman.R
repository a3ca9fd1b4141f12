# R: conda
pkgs <- c("MASS", "dplyr")
pacman::p_load(char = pkgs, install = FALSE)
d <- select(cars, dist) #> d is dataset(dist)
more <- "tidyr"
pacman::p_load(more, character.only = TRUE, install = FALSE)
e <- drop_na(cars) #> e is dataset(speed, dist)
