# R: conda
library(data.table)
ta <- as.data.table(a)
tb <- as.data.table(b)
cols <- c("x", "y")
ta[x > 0] #> y from a$x a$y
ta[order(-w)] #> y from a$w a$y
ta[!tb, on = "g"] #> x from a$g a$x b$g
ta[x > 0, which = TRUE] #> * from a$x
ta[, x] #> * from a$x
ta[g == "p", sum(y)] #> * from a$g a$y
ta[, ..cols] #> * from a$x a$y
ta[, !c("g", "h")] #> w from a$w
ta[, .(s = x + y, w)] #> s from a$x a$y; w from a$w
ta[, .(s = x[y > 0], w = max(w))] #> w from a$w a$x a$y
ta[, .(s = mean(x), .N), by = g] #> s from a$g a$x; N from a$g
ta[w > 0.2, .(s = max(y)), keyby = .(up = x > 0)] #> s from a$w a$x a$y
ta[, .(s = sum(w)), by = x > 0]
ta[, lapply(.SD, mean), by = "g,h", .SDcols = cols] #> y from a$g a$h a$y
ta[, c(.(n = .N), lapply(.SD, weighted.mean, w = w)), by = g, .SDcols = cols]
ta[, .SD[which.max(x)], by = g] #> y from a$g a$x a$y
ta[, head(.SD, 2), by = h] #> x from a$h a$x
ta[, .(s = sum(get("y")))]
ta[, { s <- x * 2; .(s, t = s + w) }]
ta[, .(total = sum(v)), by = k, env = list(v = "y", k = "h")] #> total from a$h a$y
ta[tb, on = c(id = "key")] #> z from a$id b$key b$z; x from a$id a$x b$key; i.x from a$id b$key b$x
ta[tb, .(y, i.x, x.x), on = .(id = key), nomatch = NULL] #> i.x from a$id b$key b$x
ta[tb, .(s = sum(y * z)), on = "g", by = .EACHI]
ta[tb, on = .(x < z), mult = "first"]
ta["p", on = "g"]
setkey(copy(ta), h)["u"]
copy(ta)[, s := x + y] #> s from a$x a$y; w from a$w
copy(ta)[y > 0, x := w] #> x from a$w a$x a$y; y from a$y
copy(ta)[, s := mean(x), by = g] #> s from a$g a$x; y from a$y
copy(ta)[, s := mean(x), keyby = g]
copy(ta)[, `:=`(x = y, y = x)] #> x from a$y; y from a$x
copy(ta)[, c("s", "t") := .(x, w)] #> s from a$x; t from a$w
copy(ta)[, (cols) := lapply(.SD, abs), .SDcols = cols] #> y from a$y
copy(ta)[tb, z := i.z, on = c(id = "key")] #> z from a$id b$key b$z; y from a$y
set(copy(ta), which(a$w > 0.5), "x", 0)
setnames(copy(ta), c("x", "y"), c("y", "x")) #> x from a$y
setnames(ta[, .(x, w)], c("w", "v")) #> w from a$x
setcolorder(copy(ta), "w") #> w from a$w
setorder(copy(ta), g, -w) #> x from a$g a$w a$x
setDT(copy(a), key = "y") #> x from a$x a$y
setDF(copy(ta)) #> x from a$x
setattr(ta[, .(x, y)], "names", c("y", "x"))
data.table(u = a$x, v = a$y, key = "v") #> u from a$x a$y
CJ(u = a$g, v = b$g)
unique(ta, by = "g") #> x from a$g a$x
na.omit(ta, cols = "m") #> x from a$m a$x
rbindlist(list(ta, tb), fill = TRUE)
funion(ta[, .(g, x)], tb[, .(g, x)])
fsetdiff(ta[, .(id, g)], tb[, .(id = key, g)])
melt(ta, "id", c("x", "y")) #> value from a$x a$y; id from a$id
melt(ta, "id", list(p = c("x", "y"), q = c("w", "m"))) #> p from a$x a$y
melt(ta, "id", c("x", "m"), na.rm = TRUE)
dcast(ta, g ~ h, mean, value.var = "x") #> u from a$g a$h a$x
rollup(ta, .(s = sum(x)), by = c("g", "h")) #> s from a$g a$h a$x
