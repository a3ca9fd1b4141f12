=== a contingency table keeps the names of its margins
d <- data.frame(g = c("a", "b", "a"), h = c(1, 2, 2), x = c(0.5, 1, 2))
counts <- table(d$g, wave = d$h)
long <- as.data.frame(counts) #> long is dataset(Var1, wave, Freq)
shares <- as.data.frame(round(100 * prop.table(counts, 1))) #> shares is dataset(Var1, wave, Freq)
flipped <- as.data.frame(t(counts)) #> flipped is dataset(wave, Var2, Freq)
waves <- as.data.frame(margin.table(counts, 2)) #> waves is dataset(wave, Freq)
one <- with(d, table(g))
listed <- as.data.frame(prop.table(one), responseName = "share") #> listed is dataset(g, share)
lying <- as.data.frame(t(one)) #> lying is dataset(Var1, g, Freq)
prefixed <- data.frame(k = one, l = counts[, 1]) #> prefixed is dataset
beside <- data.frame(k = counts) #> beside is dataset(k.Var1, k.wave, k.Freq)
clash <- as.data.frame(table(Freq = d$g, `a b` = d$h)) #> clash is dataset(Freq, a.b, Freq.1)
sums <- as.data.frame(xtabs(x ~ g + factor(h), d)) #> sums is dataset(g, factor.h., Freq)
tally <- function(...) as.data.frame(table(...))
group <- d$g
passed <- tally(group) #> passed is dataset(group, Freq)

=== the names of margins are lost with the dimnames
g <- c("a", "b")
one <- table(g)
names(one) <- c("u", "v")
a <- as.data.frame(one)
two <- table(g, h = g)
names(dimnames(two)) <- c("p", "q")
b <- as.data.frame(two)
c <- as.data.frame(unname(table(g, h = g)))
d <- as.data.frame(table(g, dnn = "k"))
e <- as.data.frame(table(z = data.frame(g)))
f <- as.data.frame(table(character()))
named <- matrix(1:4, 2, dimnames = list(p = g, q = g))
h <- as.data.frame(named + table(g, h = g))
i <- as.data.frame(table(g, h = g) / named)
j <- as.data.frame(table(k = g) + table(g))
l <- as.data.frame(sweep(table(g, h = g), 1, 1:2))
m <- as.data.frame(aperm(table(g, h = g)))
n <- as.data.frame(scale(table(g, h = g)))

=== apply and vapply name their answers
m <- cbind(x = c(1, 2, 4), y = c(2, 3, 9))
moments <- apply(m, 2, function(v) c(mean = mean(v), sd = sd(v)))
a <- as.data.frame(t(moments)) #> a is dataset(mean, sd)
b <- as.data.frame(apply(m, 2, function(v) v / sum(v))) #> b is dataset(x, y)
c <- as.data.frame(t(apply(m, 1, function(v) v * 2))) #> c is dataset(x, y)
draws <- array(1:24, c(4, 3, 2), list(NULL, c("a", "b", "c"), c("u", "v")))
means <- as.data.frame(apply(draws, c(3, 2), mean)) #> means is dataset(a, b, c)
bounds <- apply(draws, c(2, 3), range)
lower <- bounds[1, , ] #> lower prints matrix<number>[3 x 2]
nothing <- apply(array(0, c(2, 0, 2)), c(2, 3), function(v) c(1, 2))
d <- data.frame(x = 1:3, y = 4:6)
e <- as.data.frame(t(vapply(d, range, c(low = 0, high = 0)))) #> e is dataset(low, high)
f <- as.data.frame(vapply(d, function(v) c(p = 1, q = 2), numeric(2))) #> f is dataset(x, y)
g <- vapply(1:2, function(v) c(p = 1, q = 2), numeric(2))
h <- vapply(d, range, c(low = 0, high = 0), USE.NAMES = FALSE)
i <- vapply(1:2, function(v) c(p = 1), 0)
j <- vapply(d, function(v) c(p = 1), 0)

=== data that cannot be seen
hidden <- get(Sys.getenv("NONE", "identity"))
u <- as.data.frame(hidden(data.frame(g = c("a", "b"), x = 1:2, y = 3:4)))
bounds <- apply(u[c("x", "y")], 2, quantile, c(0.1, 0.9))
upper <- bounds[2, ] #> upper is vector
a <- as.data.frame(u$x) #> a prints dataset(`u$x`)
b <- as.data.frame(cbind(p = u$x, q = u$y)) #> b is dataset(p, q)
c <- aggregate(cbind(u$x, u$y), list(u$g), sum) #> c is dataset(Group.1, V1, V2)
d <- aggregate(list(y = u$y), list(g = u$g), mean) #> d is dataset(g, y)
counts <- table(u$g)
e <- as.data.frame(counts) #> e prints dataset(Freq, …)
rows <- do.call(rbind, lapply(1:nrow(u), function(i) c(low = 1, high = i)))
f <- as.data.frame(rows) #> f is dataset(low, high)
g <- do.call(rbind.data.frame, lapply(1:nrow(u), function(i) list(n = i, `a b` = "k"))) #> g is dataset(n, a.b)
h <- do.call(rbind, by(u, u$g, function(part) data.frame(n = nrow(part), k = 1))) #> h may be dataset

=== summaries of several values
d <- data.frame(g = c("a", "b", "a"), x = c(0.5, 1, 2))
nested <- aggregate(x ~ g, d, function(v) c(mean = mean(v), n = length(v)))
flat <- do.call(data.frame, nested) #> flat is dataset(g, x.mean, x.n)
means <- nested$x[, "mean"] #> means is vector
grid <- as.data.frame(seq(1, 9, by = 2)) #> grid prints dataset(`seq(1, 9, by = 2)`) [5 rows]

=== reshape
wide <- data.frame(unit = 1:2, x.1 = 1:2, y.1 = 3:4, x.2 = 5:6, y.2 = 7:8, site = c("a", "b"))
a <- reshape(wide, 2:5, direction = "long") #> a is dataset(unit, site, time, x, y, id)
b <- reshape(wide, c("x.1", "x.2"), "x", "year", c("unit", "site"), drop = "y.1", direction = "long") #> b is dataset(unit, y.2, site, year, x)
c <- reshape(wide, list(c(2, 4), c(3, 5)), idvar = "unit", direction = "long") #> c is dataset(unit, site, time, x.1, y.1)
d <- reshape(data.frame(t1 = 1, t2 = 2), 1:2, sep = "", direction = "long") #> d is dataset(time, t, id)
e <- reshape(wide, 2:5, c("y", "x"), idvar = "unit", direction = "long") #> e is dataset(unit, site, time, y, x)
f <- reshape(a, v.names = c("x", "y"), idvar = "unit", direction = "wide")
site <- f$site #> site is vector
g <- reshape(a, idvar = "unit", timevar = "time", drop = "id", direction = "wide")
undone <- reshape(a, direction = "wide")

=== a table stays one under brackets and arithmetic
g <- c("a", "b", "c")
counts <- table(g, h = g)
a <- as.data.frame(counts[1:2, c("a", "b")]) #> a is dataset(g, h, Freq)
b <- as.data.frame(counts / rowSums(counts)) #> b is dataset(g, h, Freq)
c <- as.data.frame(counts + counts) #> c is dataset
d <- as.data.frame(counts[0, ])
e <- as.data.frame(counts[1, , drop = FALSE]) #> e is dataset(g, h, Freq)
f <- xtabs(~ g + rev(g))[1:2, 1:2]
h <- table(g, g, g)[, , 1]
i <- counts * numeric()
k <- xtabs(~ g + rev(g)) + counts
l <- counts - xtabs(~ g + rev(g))
m <- outer(if (nchar(Sys.getenv("NONE"))) 1:3, 1:2, "+")

=== row names that are made valid
d <- data.frame(g = c("a", "a"), x = 1:2)
.rowNamesDF(d, make.names = TRUE) <- d$g
e <- d #> e is dataset(g, x)

=== labels that mix code and text
a <- c(expression(x^2), "b") #> a is object
b <- c("b", quote(x), expression(y, z)) #> b is object
d <- c(quote(x + 1), quote(y), c(u = "a", v = "b")) #> d is list
e <- d[[3]]
