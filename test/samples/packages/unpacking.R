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
