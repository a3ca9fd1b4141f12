=== the body of a sequential foreach assigns in its caller
library(foreach)
acc <- NULL
i <- "before"
obs <- cars
foreach(i = 1:2) %do% { acc <- rbind(acc, data.frame(run = i)); obs$last <- i }
runs <- acc #> runs may be dataset
last <- obs[, "last"]
turn <- i
=== a parallel foreach keeps its variables, and return ends one turn
library(foreach)
registerDoSEQ()
acc <- NULL
collect <- function() {
  parts <- foreach(i = 1:2) %dopar% { acc <- cars; if (i == 1) return(NULL); cars }
  serial <- foreach(i = 1:2) %do% return(i)
  parts[[1]]
}
first <- collect() #> first may be null dataset
kept <- acc #> kept is null
=== unquoting in inject is no double negation
x <- 1
rlang::inject(x <- !!cars)
y <- x #> y is dataset(speed, dist)
column <- rlang::sym("x")
z <- rlang::inject(!!column) #> z is dataset(speed, dist)
both <- rlang::inject(c(!!!list(1, 2)))
total <- rlang::inject(!!2 + 1)
=== a named list of vectors is bound as rows only if all of them have names
library(dplyr)
stats <- bind_rows(lapply(cars, function(v) c(avg = mean(v), spread = sd(v))), .id = "variable") #> stats is dataset(variable, avg, spread)
mapped <- purrr::map_dfr(cars, function(v) c(avg = mean(v)), .id = "variable") #> mapped is dataset(variable, avg)
columns <- bind_rows(list(a = c(1, 2), b = c(x = 3, y = 4)), .id = "variable") #> columns is dataset(a, b)
second <- bind_rows(data.frame(a = 1), list(a = c(x = 1), b = c(x = 2))) #> second is dataset(a, b)
unsure <- bind_rows(lapply(cars, function(v) if (runif(1) < 2) c(avg = 1) else 1))
=== without parts there is no column for their source
library(dplyr)
parts <- list(a = data.frame(v = 1), b = data.frame(v = 2))
none <- bind_rows(parts[c(FALSE, FALSE)], .id = "part")
null <- bind_rows(NULL, .id = "part") #> null is dataset()
some <- bind_rows(parts[runif(2) > 2], .id = "part")
listed <- purrr::list_rbind(parts[runif(2) > 2], names_to = "part")
all <- bind_rows(parts, .id = "part") #> all is dataset(part, v)
=== a function that gives NULL removes the columns of across
library(dplyr)
less <- mutate(trees, across(Girth:Height, function(v) NULL)) #> less is dataset(Volume)
some <- mutate(trees, across(Girth:Height, function(v) if (v[1] > 10) v))
same <- mutate(trees, across(Girth:Height, list(a = function(v) NULL))) #> same is dataset(Girth, Height, Volume)
empty <- summarise(trees, n = n(), across(Girth:Height, function(v) NULL)) #> empty is dataset(n)
scoped <- mutate_at(trees, "Girth", function(v) NULL) #> scoped is dataset(Height, Volume)
made <- transmute_at(trees, c("Girth", "Height"), function(v) if (v[1] > 10) v)
=== a named vector in by may rename the groups
library(data.table)
t <- data.table(g = c("a", "a", "b"), v = 1:3)
n <- t[, .N, by = c(team = "g")]
keys <- c(team = "g")
sums <- t[, lapply(.SD, sum), keyby = keys]
plain <- t[, .N, by = c("g")] #> plain is dataset(g, N)
=== the id column of read_csv survives col_select
w <- readr::read_csv("w.csv", id = "origin", col_select = pay) #> w is dataset(origin, pay)
last <- readr::read_csv("w.csv", id = "origin", col_select = c(pay, origin)) #> last is dataset(pay, origin)
rest <- readr::read_csv("w.csv", id = "origin", col_select = -age)
first <- readr::read_csv("w.csv", id = "origin", col_select = 1) #> first is dataset(origin, age)
all <- readr::read_csv("w.csv", id = "origin") #> all is dataset(origin, age, pay)
--- w.csv
age,pay
20,3
=== a method changes the table that its object was given
library(data.table)
t <- data.table(v = 1:3)
Box <- R6::R6Class("Box", public = list(held = NULL, initialize = function(x) self$held <- x, mark = function() self$held[, seen := TRUE]))
b <- Box$new(t)
b$mark()
s <- t[, seen] #> s may be vector
=== the geometry sticks when sf is only called by its prefix
library(dplyr)
sites <- sf::st_as_sf(data.frame(id = 1:2, x = 1:2, y = 3:4), coords = c("x", "y"))
slim <- sites %>% select(id)
shape <- slim %>% select(geometry) #> shape may be dataset
