# R: conda
library(zeallot)
part <- 1
c(part, rest) %<-% list(cars, women)
first <- part #> first is dataset(speed, dist)
second <- rest #> second is dataset(height, weight)
c(a, c(b, .)) %<-% list(1, list("x", 2))
nested <- b #> nested is vector
c(weight = ) %<-% women
named <- weight #> named is vector
c(one, ..others, final) %<-% list(1, 2, 3, cars)
collected <- others
end <- final
c(given, spare = cars) %<-% list(1)
defaulted <- spare
c(3, 4) %->% c(left, right)
turned <- right #> turned is vector
whole %<-% cars
copy <- whole #> copy is dataset(speed, dist)
bag <- list()
c(bag$x, y) %<-% list(1, 2)
filled <- bag
member <- bag$x #> member prints scalar-number 1
c(box, box[["d"]]) %<-% list(list(), cars)
boxed <- box$d #> boxed is dataset(speed, dist)
c(..front, last) %<-% list(1, 2, women)
pair <- front #> pair is list
tail_of <- last #> tail_of is dataset(height, weight)
c(w, .., z) %<-% list(1, NA, NA, trees)
skipped <- z #> skipped is dataset(Girth, Height, Volume)
c(lone, ..single) %<-% list(1, cars)
kept <- single #> kept is dataset(speed, dist)
c(only, ..none) %<-% list(1)
empty <- none #> empty is null
c(..tables, n) %<-% list(cars, women, 1)
spread <- tables
c(..kinds, n) %<-% list(factor("a"), 2, 1)
mixed <- kinds
c(hour, period = "am") %<-% list(10)
filled_in <- period #> filled_in prints scalar-string "am"
c(hour, period = "am") %<-% list(10, cars)
not_needed <- period #> not_needed is dataset(speed, dist)
c(two = , one = ) %<-% list(one = 1, two = women)
by_name <- two #> by_name is dataset(height, weight)
c(first_column, .., last_column) %<-% iris
species <- last_column #> species is vector
c(p, q) %<-% list(cars, 1)
c(p, q) %<-% list(q, p)
swapped <- q #> swapped is dataset(speed, dist)
destructure.pair <- function(x) list(cars, x$b)
c(made, held) %<-% structure(list(a = 1, b = 2), class = "pair")
custom <- made #> custom is dataset(speed, dist)
c(word, other = NA) %<-% strsplit(tempdir(), " ")[[1]]
split_off <- other #> split_off is vector
