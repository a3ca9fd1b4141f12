=== making tables
library(data.table)
u <- 1:2
d <- data.table(u, g = c("a", "b"), u * 2) #> d is dataset(u, g, V3)
x <- as.data.table(data.frame(a = 1), keep.rownames = TRUE) #> x is dataset(rn, a)
x <- CJ(u, k = 1:3) #> x is dataset(u, k)
x <- rbindlist(list(d, data.table(z = 1)), fill = TRUE, idcol = "part") #> x is dataset(part, u, g, V3, z)
x <- rbindlist(lapply(1:20, function(i) list(i = i))) #> x is dataset(i)
x <- rbind(d, d) #> x is dataset(u, g, V3)
x <- cbind(d, k = 1) #> x is dataset(u, g, V3, k)
x <- merge(d, d, by = "u") #> x is dataset(u, g.x, V3.x, g.y, V3.y)
x <- list(funion(d, d), fintersect(d, d), fsetdiff(d, d), fsetequal(d, d))
spans <- data.table(from = 1, to = 2, key = c("from", "to"))
x <- foverlaps(spans, spans) #> x is dataset
=== queries
library(data.table)
d <- data.table(id = 1:4, g = c("a", "b"), y = c(2, 4, 6, 8))
cols <- c("id", "y")
x <- d[y > 2] #> x is dataset(id, g, y)
x <- d[order(-y)][.N] #> x is dataset(id, g, y)
x <- d[, y] #> x is vector
x <- d[, sum(y)] #> x is vector
x <- d[, .(y, .N, mean(y))] #> x is dataset(y, N, V3)
x <- d[, "y"] #> x is dataset(y)
x <- d[, ..cols] #> x is dataset(id, y)
x <- d[, !..cols] #> x is dataset(g)
x <- d[, cols, with = FALSE] #> x is dataset(id, y)
x <- d[, -c("g")] #> x is dataset(id, y)
x <- d[, g:y] #> x is dataset(g, y)
x <- d[, .N, by = g] #> x is dataset(g, N)
x <- d[, sum(y), keyby = .(g, big = y > 4)] #> x is dataset(g, big, V1)
x <- d[, lapply(.SD, mean), by = "g"] #> x is dataset(g, id, y)
x <- d[, lapply(.SD, max), .SDcols = patterns("^i")] #> x is dataset(id)
x <- d[, .SD, .SDcols = is.numeric] #> x is dataset(id, y)
x <- d[, head(.SD, 1), by = cols] #> x is dataset(id, y, g)
x <- d[, lm(y ~ id)] #> x is model
x <- d[y > 2, which = TRUE] #> x is vector
d[, none] #> error
d[, "none"] #> error
d[, .N, by = none] #> error
=== joins
library(data.table)
d <- data.table(id = 1:4, y = c(2, 4, 6, 8))
e <- data.table(k = 1:2, y = 5:6, z = "z")
x <- d[e, on = c(id = "k")] #> x is dataset(id, y, i.y, z)
x <- d[e, .(id, gap = y - i.y), on = .(id = k)] #> x is dataset(id, gap)
x <- d[e, .N, on = .(id >= k), by = .EACHI] #> x is dataset(id, N)
x <- d[!e, on = "y"] #> x is dataset(id, y)
x <- d[.(1), on = "id"] #> x is dataset(id, y)
d[e, z := i.z, on = "id==k"] #> d is dataset(id, y, z)
=== changes by reference
library(data.table)
d <- data.table(id = 1:4, g = c("a", "b"))
alias <- d
apart <- copy(d)
d[, y := id * 2] #> d is dataset(id, g, y)
d[id > 2, `:=`(p = 1, q = "s")] #> d is dataset(id, g, y, p, q)
d[, c("p", "q") := NULL] #> d is dataset(id, g, y)
cols <- c("id", "y")
d[, paste0(cols, "_mean") := lapply(.SD, mean), by = g, .SDcols = cols] #> d is dataset(id, g, y, id_mean, y_mean)
d[, (cols) := NULL] #> d is dataset(g, id_mean, y_mean)
setnames(d, c("id_mean", "y_mean"), c("a", "b")) #> d is dataset(g, a, b)
setnames(d, toupper) #> d is dataset(G, A, B)
setcolorder(d, "B") #> d is dataset(B, G, A)
set(d, j = "k", value = 0) #> d is dataset(B, G, A, k)
x <- alias #> x is dataset(B, G, A, k)
x <- apart #> x is dataset(id, g)
setorder(d, -A)
setorderv(d, "B")
setkey(d, G)
setkeyv(d, "A")
setindex(d, B)
setindexv(d, "k")
setnafill(d, fill = 0, cols = "k")
setattr(d, "note", 1)
x <- list(key(d), haskey(d), indices(d), setalloccol(d), alloc.col(d))
setDF(d) #> d is dataset(B, G, A, k)
x <- d[, "k"] #> x is vector
setDT(d)
x <- d[, "k"] #> x is dataset(k)
setnames(d, "none", "n") #> error
=== reshaping
library(data.table)
d <- data.table(id = 1:2, y1 = c(1, 2), y2 = c(3, 4))
long <- melt(d, id.vars = "id") #> long is dataset(id, variable, value)
x <- melt(d, measure.vars = patterns("^y"), value.name = "y") #> x is dataset(id, variable, y)
x <- melt.data.table(d, measure.vars = list("y1", "y2")) #> x is dataset
x <- dcast(long, id ~ variable, value.var = "value") #> x is dataset
x <- dcast.data.table(long, "id ~ variable", fun.aggregate = sum) #> x is dataset
x <- transpose(d) #> x is dataset
=== functions on vectors
library(data.table)
v <- c(1, NA, 3)
day <- as.IDate("2020-02-03")
x <- shift(v) #> x is vector
x <- shift(v, 1:2) #> x is list
x <- list(nafill(v, "locf"), frollmean(v, 2), frollsum(v, 2), frollapply(v, 2, max), fcoalesce(v, 0))
x <- list(fifelse(v > 1, "a", "b"), fcase(v > 1, 1, v <= 1, 0), first(v), last(list(1)), uniqueN(v))
x <- list(rleid(v), rowid(v), rleidv(v), rowidv(v), frank(v), frankv(v), chmatch("a", "a"), tstrsplit("a b", " "))
x <- list("a" %chin% "a", "a" %like% "a", "a" %ilike% "A", "a" %flike% "a", like("a", "a"))
x <- list(between(v, 1, 2), v %between% c(1, 2), inrange(v, 1, 2), v %inrange% list(1, 2))
x <- list(year(day), month(day), mday(day), yday(day), wday(day), week(day), isoweek(day), quarter(day))
time <- as.ITime("10:20:30")
x <- list(hour(time), minute(time), second(time), setDTthreads(1), getDTthreads())
=== nothing selected
library(data.table)
d <- data.table(a = 1:2, b = 3:4, c = 5:6)
x <- d[, 0]
x <- d[NULL] #> x is dataset()
x <- d[, c(TRUE, FALSE)]
x <- melt(d, id.vars = NULL) #> x is dataset
x <- rbind(d, 1:2, fill = TRUE) #> x is dataset
x <- d[, { b }, by = a] #> x is dataset(a, b)
d[wage > 1] #> error
d[, .(m = mean(wage))] #> error
=== list columns take in other values
library(data.table)
x <- rbindlist(list(data.frame(a = 1), list(a = 2, b = list(1))), fill = TRUE) #> x is dataset(a, b)
x <- melt(data.table(a = 1, b = "s"), measure.vars = NULL) #> x is dataset

=== a replacement makes a copy, which changes by reference no longer share
library(data.table)
d <- data.table(a = 1:2)
e <- f <- g <- d
e$b <- 1
f[["b"]] <- 1
g[1, "a"] <- 0L
d[, z := 1]
e[, y := 1]
x <- d #> x is dataset(a, z)
x <- e #> x is dataset(a, b, y)
x <- f #> x is dataset(a, b)
x <- g #> x is dataset(a)

=== a single value takes the type of the column that it fills
library(data.table)
d <- data.table(s = c("p", "q"), t = c("p", "q"), k = c(TRUE, NA), l = list("p", "q"))
d$s <- 1
d[, "t"] <- 1
d$k <- "yes"
d$l <- 1
d[["s"]] <- 1
x <- d$s #> x prints vector-opaque<number>[2]

=== setDT parts a table from the aliases of the data frame
library(data.table)
d <- data.frame(a = 1:2)
before <- d
setDT(d)
after <- d
d[, z := 1]
x <- before
x <- after #> x is dataset(a, z)
setDF(d)
setDT(d)
d[, y := 1]
x <- after

=== what may be the table itself, and what is not
library(data.table)
d <- data.table(g = c("u", "w"))
pieces <- split(d, by = "g")
same <- na.omit(d)
same[, z := 1]
x <- d
same <- dplyr::ungroup(d)
same[, y := 1]
x <- d
x <- pieces[[1]]

=== repeated names in groups and in melt
library(data.table)
d <- data.table(g = c("u", "w"), a = 1:2, b = 3:4)
x <- d[, .N, by = .(g, g)] #> x is dataset(g, g.1, N)
x <- d[, .SD, by = .(b = a > 1)] #> x is dataset(b, g)
x <- d[, .SD, by = g, .SDcols = -"a"] #> x is dataset(g, b)
x <- d[, lapply(.SD, sum), by = g, .SDcols = !"b"] #> x is dataset(g, a)
x <- d[, .SD, by = .(g, w = 2 * b), .SDcols = -"a"]
x <- melt(d, measure.vars = "a", variable.name = "b")
x <- melt(d, measure.vars = "a", variable.name = "z", value.name = "z")

=== the names of items in branches and parentheses
library(data.table)
d <- data.table(g = c("u", "w"), a = 1:2)
x <- d[, if (.N > 0) .(y = 1, a), by = g] #> x is dataset(g, y, a)
x <- d[, if (runif(1) > 2) .(z = 1) else .(y = "s", a)]
x <- d[, (.(a))] #> x is dataset(V1)

=== a row that does not exist has NULL in a list column
library(data.table)
d <- data.table(g = c("u", "w"), l = list(1, 2))
x <- d[3]
x <- d[data.table(g = "t"), on = "g"]
x <- as.data.frame(d)[c(1, 3), ]
x <- tibble::as_tibble(d)[c(TRUE, NA), ]

=== a turn changes the table that a later turn gets
library(data.table)
d <- data.table(a = 1:2)
for (one in list(d, d)) one[, z := 1]
for (one in list(p = data.table(a = 1), q = data.table(b = 1))) one[, z := 1]
x <- one #> x is dataset(b, z)

=== the names of a table change with it
library(data.table)
d <- data.table(a = 1, b = 2)
shared <- names(d)
copied <- copy(names(d))
d[, z := 1]
x <- shared
x <- copied #> x prints vector-string c("a", "b")
=== a table that was loaded or renamed by base R moves when it gets a column
library(data.table)
add <- function(p) p[, z := 1]
saveRDS(data.table(a = 1), "d.rds")
d <- readRDS("d.rds")
add(d)
x <- d
d[, y := 2]
x <- d$y #> x is vector
save(d, file = "d.RData")
load("d.RData")
add(d)
x <- d
e <- data.table(a = 1)
names(e)[1] <- "b"
add(e)
x <- e
=== list columns and repeated names in place
library(data.table)
d <- data.table(a = 1:2, g = c("u", "w"))[, n := .(as.list(a))]
x <- d[data.table(g = "t"), .SD, on = "g", by = .EACHI]
set(d, j = "n", value = "s")
x <- d
x <- setnames(data.table(a = 1, a = 2), 1, "n")
x <- dplyr::transmute(d, z = NULL)
=== fread may take the first row for the header where that is one name short
write.table(data.frame(a = c("p", "7", "1"), b = 1:3), "short.tsv", sep = "\t")
x <- data.table::fread("short.tsv")
=== `which` shows that a table of unknown class is a data.table
library(data.table)
d <- if (runif(1) < 2) data.table(a = 1:3) else data.frame(a = 1:3)
x <- d[a > 1, which = TRUE] #> x is vector
=== a function that is handed on among unknown columns calls no other function of the script
library(data.table)
next_of <- function(n) {
  after <- n + 1 #> after is vector
  after
}
x <- next_of(1)
d <- as.data.table(unserialize(serialize(cars, NULL)))
x <- d[, lapply(.SD, mean)]
column <- names(d)[1]
x <- d[get(column) > 5, sum(get(column))]
tools <- unserialize(serialize(list(f = identity), NULL))
x <- tools$f(1)
=== a function that is looked up among columns may be any
library(data.table)
first_of <- function(n) {
  value <- n #> value is unknown
  value[1]
}
x <- first_of("a")
x <- as.data.table(cars)[, lapply(.SD, get(unserialize(serialize("first_of", NULL))))]
