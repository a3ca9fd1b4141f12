=== reshape and split take their names from values
d <- read.csv("d.csv")
a <- reshape(d, direction = "wide", idvar = "id", timevar = "year") #> a is dataset(id, kind.2002, pay.2002, kind.2001, pay.2001)
b <- reshape(d[c("pay", "id", "year")], direction = "wide", idvar = "id", timevar = "year", v.names = "pay", sep = "") #> b is dataset(id, pay2002, pay2001)
wide <- function(x) reshape(x[c("id", "year", "pay")], direction = "wide", idvar = "id", timevar = "year")
e <- wide(d[d$pay > 10, ])
f <- e[, "pay.2003"] #> error
g <- e$pay.2001
h <- wide(subset(d, year == 2001)) #> h is dataset(id, pay.2001)
i <- wide(d[order(d$year), ])
j <- wide(rbind(d, data.frame(id = 3, year = 1990, kind = "z", pay = 1))) #> j is dataset(id, pay.2002, pay.2001, pay.1990)
k <- wide(rbind(d, list(3, 1990, "z", 1)))
l <- wide(transform(d, year = year + 1))
m <- wide(merge(d, data.frame(year = 1980), all = TRUE))
n <- d; n[1, "year"] <- 1970; o <- wide(n)
n <- d; n$year[2] <- 1970; o <- wide(n)
n <- d; n[, c("year", "pay")] <- c(1, 1, 2, 3, 4, 5); o <- wide(n)
n <- d; n[] <- lapply(n, rev); o <- wide(n)
n <- d; for (y in 1:300) n$year <- n$year + 1; o <- wide(n)
p <- split(d, d$kind)
q <- p$a #> q is dataset(id, year, kind, pay)
r <- wide(p$b)
s <- names(split(iris, iris$Species))
t <- names(split(1:3, c("y", "x", "y")))
--- d.csv
id,year,kind,pay
1,2002,b,10
1,2001,a,11
2,2001,a,12
=== the counts of no level have no column for it
x <- c(NA, NA)
a <- as.data.frame(table(x))
y <- grep("z", c("a", "b"), value = TRUE, perl = runif(1) < 2)
b <- as.data.frame(table(y))
z <- suppressWarnings(as.numeric(c("a", "b")))
e <- data.frame(table(z))
d <- read.csv("d.csv")
f <- as.data.frame(table(d$gap))
g <- as.data.frame(table(d))
kind <- d$kind
h <- as.data.frame(table(kind)) #> h is dataset(kind, Freq)
--- d.csv
kind,gap
a,
b,
