n <- a[c("x", "y", "w")]
n * 2 #> x from a$x; w from a$w
-n #> y from a$y
n / a$id #> x from a$id a$x
a$id - n #> y from a$id a$y
a[c("x", "y")] + a[c("w", "id")] #> x from a$id a$w a$x
n > 0 #> * from a$w a$x a$y
!(a$x > 0) & a$y < 1 #> * from a$x a$y
is.na(a[c("m", "x")]) #> * from a$m a$x
abs(n) #> x from a$x
round(n, 1) #> y from a$y
log(abs(n), a$id[2] + 1) #> x from a$id a$x
cumsum(n) #> w from a$w
pmax(n, a$y[1]) #> x from a$x a$y
format(n) #> y from a$y
type.convert(a, as.is = TRUE) #> g from a$g
droplevels(a) #> h from a$h
ifelse(a$x > 0, a$y, b$z) #> * from a$x a$y b$z
as.integer(a$x) #> * from a$x
factor(a$g, levels = unique(b$g)) #> * from a$g b$g
cut(a$x, quantile(b$z)) #> * from a$x b$z
a$id %in% b$key #> * from a$id b$key
paste(a$g, a$h) #> * from a$g a$h
sum(n) #> * from a$w a$x a$y
range(a$x, b$z) #> * from a$x b$z
weighted.mean(a$x, a$w) #> * from a$w a$x
cor(n) #> * from a$w a$x a$y
summary(n) #> * from a$w a$x a$y
rowSums(n) #> * from a$w a$x a$y
colMeans(n) #> * from a$w a$x a$y
zoo::na.locf(a[c("m", "x")], na.rm = FALSE) #> m from a$m
zoo::na.locf(a[c("m", "x")]) #> x from a$m a$x
