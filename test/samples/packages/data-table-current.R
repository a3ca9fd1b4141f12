# R: conda
=== code that env puts together
library(data.table)
d <- data.table(g = c("a", "b"), h = 1:2, v = c(1, 2))
x <- d[, .(out = f(col)), env = list(out = "total", f = "sum", col = "v")] #> x is dataset(total)
x <- d[, .(avg = mean(what)), by = over, env = list(what = "v", over = "g")] #> x is dataset(g, avg)
x <- d[, j, env = list(j = list("g", w = "v"))] #> x is dataset(g, w)
x <- d[, j, env = list(j = I(c("g", "v")))] #> x is dataset(g, v)
x <- d[, j, env = I(list(j = "g"))] #> x is dataset(g)
x <- d[, j, env = list(j = "g")] #> x is vector
x <- d[, .N, by = b, env = list(b = list("g", "h"))] #> x is dataset(g, h, N)
x <- d[, j, env = list(j = quote(.(a = v)))] #> x is dataset(a)
x <- d[k > n, .(k * 2, k), env = list(k = "v", n = 1)] #> x is dataset(V1, v)
x <- d[, .(v), env = NULL] #> x is dataset(v)
add <- function(t, name, from) t[, new := old |> abs(), env = list(new = name, old = from)]
add(d, "net pay", "v")
x <- d #> x is dataset(g, h, v, net pay)
x <- d[, .(sum(k)), env = list(k = sample(c("h", "v"), 1))] #> x is dataset
d[, j, env = list(j = call(":=", "z", 1))]
x <- d[, z]
=== updates
library(data.table)
d <- data.table(g = c("a", "b"), h = 1:2, v = c(1, 2))
d[, let(a = v, b = h)]
d[, let("c", 1)]
d[, let(b = NULL)]
d[, names(.SD) := lapply(.SD, as.character), .SDcols = is.numeric]
x <- d #> x is dataset(g, h, v, a, c)
setcolorder(d, "a", after = "g")
x <- d #> x is dataset(g, a, h, v, c)
setcolorder(d, c("c", "g"), before = "v")
x <- d #> x is dataset(a, h, c, g, v)
setcolorder(d, c("absent", "v"), skip_absent = TRUE)
x <- d #> x is dataset(v, a, h, c, g)
x <- setdroplevels(d) #> x is dataset(v, a, h, c, g)
x <- setalloccol(d) #> x is dataset(v, a, h, c, g)
x <- d[, .SD, .SDcols = patterns("[a-h]", "[^a]")] #> x is dataset(h, c, g)
=== tables
library(data.table)
d <- data.table(g = c("a", "b"), h = 1:2, v = c(1, 2))
x <- rowwiseDT(a = , b = , 1, "x", 2, "y") #> x is dataset(a, b)
x <- cbindlist(list(d, data.table(z = 1:2))) #> x is dataset(g, h, v, z)
x <- mergelist(list(d, data.table(h = 1L, z = 1), data.table(q = 2, h = 2L)), on = "h") #> x is dataset(h, g, v, z, q)
x <- mergelist(list(d, data.table(z = 1, h = 1L)), on = "h", how = "right") #> x is dataset(h, g, v, z)
x <- mergelist(list(d, data.table(z = 1, h = 3L)), on = "h", how = "full")
x <- unique(d, by = "g", cols = "v")
x <- rollup(d, j = .(s = sum(v)), by = c("g", "h"), id = TRUE) #> x is dataset(grouping, g, h, s)
x <- cube(d, sum(v), by = "g", label = "all") #> x is dataset(g, V1)
x <- groupingsets(d, lapply(.SD, sum), by = "g", sets = list("g", character()), .SDcols = "v") #> x is dataset(g, v)
x <- IDateTime(Sys.time()) #> x is dataset(idate, itime)
x <- d[data.table(z = "a"), on = "g"] #> error
=== several columns of values
library(data.table)
w <- data.table(id = 1, a_1 = 1, a_2 = 2, b_1 = 3, b_2 = 4)
x <- melt(w, measure.vars = patterns("^a", "^b")) #> x is dataset(id, variable, value1, value2)
x <- melt(w, measure.vars = patterns(p = "^a", q = "^b")) #> x is dataset(id, variable, p, q)
x <- melt(w, measure.vars = list(2:3, 4:5), value.name = c("p", "q")) #> x is dataset(id, variable, p, q)
x <- melt(w, measure.vars = list(p = 2:3))
x <- melt(w, measure.vars = measure(value.name, t, sep = "_")) #> x is dataset(id, t, a, b)
x <- melt(w, measure.vars = measure(k, t = as.integer)) #> x is dataset(id, k, t, value)
x <- melt(w, measure.vars = measure(k, t, pattern = "(.)_(.)")) #> x is dataset(id, k, t, value)
x <- melt(w, measure.vars = measure(value.name, t, pattern = "(.)_(.)"))
x <- dcast(w, id + a_1 ~ ., sum, value.var = "b_1") #> x is dataset(id, a_1, .)
x <- dcast(w, id ~ ., list(sum, max), value.var = "b_1")
=== vectors
library(data.table)
v <- c(1, 4, 2, 8)
day <- as.IDate("2020-01-01")
x <- list(frollmax(v, 2), frollmin(v, 2), frollprod(v, 2), frollmedian(v, 2), frollvar(v, 2), frollsd(v, 2:3))
x <- frollmean(v, c(1, 2, 2, 3), adaptive = TRUE) #> x is vector
x <- frollapply(v, 2, mean) #> x is vector
x <- frollapply(X = v, N = 2, FUN = range)
x <- list(v %notin% 1, "a" %plike% "a", isoyear(day), yearmon(day), yearqtr(day), fctr(c("b", "a")), fdroplevels(factor(1)))
x <- list(frev(v), chorder("a"), truelength(v), address(v), timetaken(proc.time()))
=== updates that leave gaps, or change less than they seem to
library(data.table)
d <- data.table(a = 1:2, g = c("u", "w"), z = 0)
x <- copy(d)[1, y := .(as.list(a))]
x <- merge(copy(d)[, y := .(as.list(a))], data.table(g = "t"), by = "g", all = TRUE)
x <- copy(d)[, z := NULL, by = g]
x <- copy(d)[0, z := NULL]
x <- copy(d)
x[3, "a"] <- 0L #> x prints dataset(a, g, z) [data.table, 2 rows]
=== names that are repeated
library(data.table)
d <- data.table(a = 1:2, g = c("u", "w"), z = 0)
twice <- setnames(copy(d), 1, "g")
x <- twice[, -1] #> x is dataset(g, z)
x <- rbindlist(list(d, twice), fill = TRUE)
x <- melt(as.data.table(unserialize(serialize(d, NULL))), measure.vars = "a", variable.name = "z")
=== results that share the original
library(data.table)
none <- data.table(a = 1)[0]
same <- fsetdiff(none, none)
none[, b := 1]
x <- same
d <- data.table(a = 1, z = 0)
edited <- d
edited[["z"]] <- "s"
setnames(d, "a", "b")
x <- edited
=== an update at the end of a chain that may have made a copy
library(data.table)
d <- data.table(a = c(1, NA), v = 1, z = 0)
y <- na.omit(d)[, n := 1]
x <- d
if (runif(1) > 2) d[, z := NULL]
x <- melt(d, measure.vars = list("a", "v"), value.name = c("z", "y"))
x <- d[, n := .(as.list(a))][0][1, .SD[1], by = .(is.na(v))]
=== setcolorder moves the names of a shallow copy
library(data.table)
d <- data.table(a = 1, k = TRUE, z = 0)
edited <- d
edited[["z"]] <- "s"
setcolorder(d, "k")
x <- edited
=== a column's name is there twice
library(data.table)
hidden <- function(p) unserialize(serialize(p, NULL))
x <- cbind(as.data.table(hidden(data.frame(a = 1, b = "p")))[, .SD, .SDcols = c("a", "b")], b = 1)
d <- data.table(g = factor("u"), b = "p", a = 1)
d <- cbind(dcast(d, g + b ~ ., value.var = hidden("a"), fun.aggregate = length), g = 1)
x <- d[, -1]
x <- as.data.frame(d)[, -1]
x <- as.data.frame(d)[-1]
=== an argument is evaluated after the function has changed its table
library(data.table)
d <- data.table(a = 1)
f <- function(p) { d[, z := 2]; p }
x <- f(names(d))
f(if ("z" %in% names(d)) d[, z := NULL] else 1)
x <- d
=== a table that base R has copied moves at its next update
library(data.table)
d <- data.table(a = 1:3)
d[["y"]] <- "s"
alias <- identity(d)
d[, z := 1]
x <- alias
