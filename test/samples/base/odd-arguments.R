=== a value outside a formal's domain gives unknown
a <- Vectorize(1:3) #> a is unknown
b <- Vectorize(function(p) p) #> b is function
d <- delete.response(1:3) #> d is unknown
e <- delete.response(terms(y ~ x)) #> e is formula
f <- append(1:3, 9, 0.5) #> f is unknown
g <- append(1:3, 9, 1) #> g prints vector-number c(1, 9, 2, 3)
h <- rle(data.frame(a = 1, b = 2)) #> h is unknown
i <- gettext() #> i is unknown
j <- gettext("a") #> j is vector
k <- qbirthday(0.5, c(1, 2)) #> k is unknown
l <- power.t.test(n = NULL, delta = 1, power = 0.8) #> l is object
m <- extendrange(as.Date("2020-01-01") + 1:2) #> m is unknown
n <- tools::file_ext(NULL) #> n is unknown

=== without a table, the options of cbind and rbind are operands
a <- cbind(1:2, 3:4, stringsAsFactors = FALSE) #> a prints matrix<number>[2 x 3]
b <- rbind(1:2, make.row.names = TRUE, deparse.level = 0) #> b prints matrix<number>[2 x 2]
d <- cbind(data.frame(a = 1:2), b = "x", stringsAsFactors = FALSE) #> d is dataset(a, b)
e <- list(rbind(data.frame(a = 1), 2, use.names = FALSE), rbind(data.frame(a = 1), fill = FALSE))
f <- cbind(data.frame(a = 1:2, v = 3:4), row.names = 2)

=== columns without a name
x <- 1:2
a <- list(data.frame(x, fix.empty.names = FALSE), as.data.frame(x, optional = TRUE))
b <- transform(data.frame(v = 1:2), w = 1, mean(v))
d <- data.frame(a = 1:2)
is.na(d) <- c("p", "p")

=== results of another kind than usual
times <- as.POSIXct("2020-01-30", tz = "UTC") + 1:3
a <- is(1) #> a prints vector-opaque<string>
b <- +as.POSIXlt(times) #> b is object
d <- list(Filter(range, 1:3), slotNames(2), signature(), dummy.coef(lm(dist ~ speed, cars)), labels(table(1:2)))
e <- list(addmargins(diag(2), FUN = function(p) "a"), ftable(matrix("a", 2, 2)), medpolish(table(1:2, 1:2))$residuals)
f <- list(expand.grid(character(0)), expand.grid(1:2, v = NULL), slice.index(1:2, 1), as.hexmode(diag(2)))
g <- list(sort.int(times, 1), pmin.int(ts(1:2)), order(), qqnorm(diag(2)), replications(dist ~ speed, cars))
h <- list(tools::toTitleCase(c(a = "p")), tools::file_path_sans_ext(matrix("a.b")), as.POSIXct(cbind(a = 1:2, b = 3:4)))

=== a test of two samples does not look at its subset
a <- t.test(c(1, 2, 4), c(2, 3, 7), data = cars, subset = absent) #> a is object
b <- t.test(extra ~ group, data = sleep, subset = absent) #> error

=== an array without dimensions
a <- array(1:2, NULL) #> fails
