=== split, apply, combine
library(plyr)
d <- data.frame(g = c("a", "a", "b"), h = 1:3, x = c(1, 2, 3))
a <- ddply(d, .(g), summarise, m = mean(x), s = m * 2) #> a is dataset(g, m, s); steps aggregate
a <- ddply(d, "h", transform, m = mean(x)) #> a is dataset(g, h, x, m)
a <- ddply(d, ~ g + h, function(p) c(n = nrow(p))) #> a is dataset(g, h, n)
a <- ddply(d, "g", nrow)
a <- ddply(d[0, ], "g", summarise, m = mean(x))
l <- dlply(d, "g", function(p) lm(x ~ 1, p)) #> l is list
a <- ldply(l, coef) #> a is dataset
a <- ldply(1:2, function(i) data.frame(i)) #> a is dataset(i)
l <- llply(1:2, sqrt) #> l is list
v <- l_ply(1:2, sqrt)
v <- d_ply(d, "g", nrow)
a <- rbind.fill(d, data.frame(z = 1, x = "a")) #> a is dataset(g, h, x, z)
a <- join(d, data.frame(g = "a", z = 1), by = "g") #> a is dataset(g, h, x, z)
a <- join(d, data.frame(z = 1, h = 1L), type = "right")
a <- join_all(list(d, d), by = "h")
a <- mutate(d, y = x, z = y + 1) #> a is dataset(g, h, x, y, z)
a <- arrange(d, desc(x)) #> a is dataset(g, h, x)
a <- rename(d, c(x = "y")) #> a is dataset(g, h, y)
a <- count(d, "g") #> a is dataset(g, freq)
again <- count(a, "freq") #> again is dataset(freq, freq.1)
v <- revalue(d$g, c(a = "z"))
v <- mapvalues(d$h, 1, 9)
a <- summarize(d, m = mean(x)) #> a is dataset(m)
v <- round_any(d$x, 2)
=== the package attached last wins
library(dplyr)
library(plyr)
a <- mtcars %>% group_by(cyl) %>% summarise(m = mean(mpg)) #> a is dataset(m)
=== reshape2
library(reshape2)
d <- data.frame(g = c("a", "b"), h = 1:2, x = c(1, 2))
long <- melt(d) #> long is dataset(g, variable, value); steps reshape
a <- melt(d, id = c("h", "g"), variable.name = "k", value.name = "v") #> a is dataset(h, g, k, v)
a <- melt(d, measure.vars = 2) #> a is dataset(g, x, variable, value)
a <- melt(matrix(1:4, 2)) #> a is dataset(Var1, Var2, value)
a <- melt(list(1, 2)) #> a is dataset
a <- dcast(long, g ~ variable) #> a is dataset
m <- acast(long, g ~ variable) #> m is matrix
a <- colsplit(c("a_1", "b_2"), "_", c("p", "q")) #> a is dataset(p, q)
=== one row at a time
library(plyr)
both <- adply(cars, 1, function(row) data.frame(k = row$speed)) #> both is dataset(speed, dist, k)
r <- adply(cars, 1, function(row) row$speed)
r <- adply(cars, 1, function(row) data.frame(speed = 1))
r <- adply(cars, 1, function(row) row$speed, .expand = FALSE)
r <- adply(matrix(1:4, 2), 2, sum)
runs <- mdply(data.frame(a = 1:2, b = "x"), function(a, b) data.frame(k = a)) #> runs is dataset(a, b, k)
r <- mdply(expand.grid(a = 1:2, b = "x"), function(a, b) c(k = a))
