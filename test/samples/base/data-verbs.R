=== subset, transform and within
d <- data.frame(id = 1:4, g = c("a", "b"), y = c(2, 4, 6, 8))
x <- subset(d, y > 2) #> x is dataset(id, g, y)
x <- subset(d, y > 2, c(y, id)) #> x is dataset(y, id)
x <- subset(d, select = -g) #> x is dataset(id, y)
x <- subset(d, select = g:y) #> x is dataset(g, y)
x <- subset(d$y, d$y > 2) #> x is vector
x <- transform(d, z = y * 2, g = NULL) #> x is dataset(id, y, z)
x <- within(d, { p <- y; q <- p + 1; rm(g) }) #> x is dataset(id, y, q, p)
subset(d, select = none) #> error
=== merge
a <- data.frame(y = 1:2, id = 1:2, u = 3:4)
b <- data.frame(key = 1:2, y = 5:6)
x <- merge(a, b) #> x is dataset(y, id, u, key)
x <- merge(a, b, by.x = "id", by.y = "key", all.x = TRUE) #> x is dataset(id, y.x, u, y.y)
x <- merge(a, a, by = c("u", "id"), suffixes = c("", "_2")) #> x is dataset(u, id, y, y_2)
x <- merge(a, b, by = NULL) #> x is dataset(y.x, id, u, key, y.y)
x <- merge(a, b, by = 0) #> x is dataset
merge(a, b, by = "id") #> error
=== summaries by group
d <- data.frame(g = c("a", "b"), h = c("u", "u", "v", "v"), y = c(2, 4, 6, 8), z = 1:4)
x <- aggregate(y ~ g + h, d, mean) #> x is dataset(g, h, y)
x <- aggregate(cbind(y, w = z) ~ g, data = d, FUN = range) #> x is dataset(g, y, w)
x <- aggregate(. ~ g + h, d, sum) #> x is dataset(g, h, y, z)
x <- aggregate(d$y, list(d$g, k = d$h), sum) #> x is dataset(Group.1, k, x)
x <- aggregate(d[c("y", "z")], d["g"], mean) #> x is dataset(g, y, z)
x <- tapply(d$y, d$g, mean) #> x is vector
x <- tapply(d$y, list(d$g, d$h), sum) #> x is matrix
x <- tapply(d$y, d$g, range) #> x is list
x <- by(d, d$g, function(part) part) #> x is object
x <- ave(d$y, d$g) #> x is vector
x <- rowsum(d$y, d$g) #> x is matrix
=== tables
d <- data.frame(g = c("a", "b"), h = c("u", "u", "v", "v"), n = 1:4)
one <- table(d$g) #> one is vector
two <- table(d[1:2]) #> two is matrix
x <- xtabs(n ~ g + h, d) #> x is matrix
x <- list(prop.table(one), proportions(two, 1), margin.table(two, 1), marginSums(two), addmargins(two), ftable(two))
x <- list(as.table(matrix(1:4, 2)), two[1, ], one[1], t(two))
=== reshaping
w <- data.frame(id = 1:2, y1 = 1:2, y2 = 3:4)
long <- reshape(w, direction = "long", varying = c("y1", "y2"), v.names = "y", idvar = "id") #> long is dataset
x <- reshape(long, direction = "wide", idvar = "id", timevar = "time") #> x is dataset
s <- stack(w) #> s is dataset(values, ind)
x <- unstack(s)
=== mapping
d <- data.frame(a = 1:3, b = c(2, 4, 6))
x <- lapply(list(p = 1, q = "s"), function(v) v) #> x prints named-list(p = 1, q = "s")
x <- sapply(d, mean) #> x is vector
x <- sapply(d, range) #> x is matrix
x <- sapply(1:2, seq_len) #> x is list
x <- sapply(c("p", "q"), nchar, simplify = FALSE) #> x is list
x <- sapply(seq_len(sample(0:2, 1)), function(i) i) #> x may be vector list
x <- vapply(d, range, numeric(2)) #> x is matrix
x <- mapply(function(a, b, k) a + b + k, 1:2, 3:4, MoreArgs = list(k = 1)) #> x is vector
x <- Map(function(a, b) a, d, 1:2) #> x is list
x <- replicate(3, rnorm(2)) #> x is matrix
x <- Reduce(function(a, b) merge(a, b, by = "a"), list(d, d)) #> x is dataset(a, b.x, b.y)
x <- Reduce(`+`, 1:3, accumulate = TRUE) #> x is vector
`%nin%` <- Negate(`%in%`)
x <- 1:3 %nin% 2 #> x is vector
x <- Negate(is.na)(diag(2)) #> x is matrix
x <- Negate("is.null")(1)
x <- Filter(Negate(is.null), list(1, NULL)) #> x is list
x <- list(Find(is.numeric, d), Position(is.numeric, d), rapply(list(1), sqrt), Vectorize(function(a) a))
=== margins
m <- matrix(1:6, 2)
x <- apply(m, 1, sum) #> x is vector
x <- apply(m, 2, range) #> x is matrix
x <- apply(m, 1:2, sqrt) #> x is matrix
x <- apply(m, 1, function(r) list(r)) #> x is list
x <- outer(1:2, 1:3) #> x is matrix
x <- list(1:2 %o% 1:2, outer(1:2, 1:2, paste), sweep(m, 2, 1:3), scale(m), scale(1:3), max.col(m))
x <- list(rowSums(m), colSums(m), rowMeans(m), colMeans(as.data.frame(m)))
=== series and pieces
x <- aggregate(EuStockMarkets, 1, sum) #> x is matrix
d <- data.frame(g = c("a", "b"), y = 1:2)
split(d, d$g) <- split(d, d$g) #> d is dataset(g, y)
=== columns of long tables and of shares
wide <- data.frame(who = 1:2, x1 = 1:2, x2 = 3:4, y1 = 5:6, y2 = 7:8, g = c("a", "b"))
long <- reshape(wide, direction = "long", varying = 2:3, v.names = "x") #> long is dataset(who, y1, y2, g, time, x, id)
both <- reshape(wide, list(2:3, c("y1", "y2")), c("x", "y"), "t", "who", direction = "long") #> both is dataset(who, g, t, x, y)
shares <- as.data.frame(round(prop.table(table(wide$g, n = wide$x1)), 2)) #> shares is dataset(Var1, n, Freq)
variance <- summary(aov(len ~ supp, ToothGrowth))[[1]] #> variance is dataset
