a$x #> * from a$x
a[["y"]] #> * from a$y
a[[4]] #> * from a$x
a[[2, "x"]] #> * from a$x
a$i #> * from a$id
a[c("x", "y")] #> x from a$x; * from a$x a$y
a[c("x", "x")] #> x.1 from a$x
a[, -(1:5)] #> * from a$m a$w
a[a$x > 0, ] #> y from a$x a$y
a[a$x > 0, "y"] #> * from a$x a$y
a[order(a$w), c("x", "y")] #> x from a$w a$x
a[a$id %in% b$key, "y", drop = FALSE] #> y from a$id a$y b$key
a[4:5][a[4:5] > 0] #> * from a$x a$y
a$x[a$g == "p"] #> * from a$g a$x
`$<-`(a, "s", a$x + a$y) #> s from a$x a$y; w from a$w
`$<-`(a, "x", a$y) #> x from a$y
`$<-`(a, "x", `[<-`(a$x, a$g == "p", 0)) #> x from a$g a$x; y from a$y
`[[<-`(a, "s", value = a$w) #> s from a$w
`[[<-`(a, 4, value = a$w) #> x from a$w
`[<-`(a, a$g == "p", "x", value = 0) #> x from a$g a$x; y from a$y
`[<-`(a, which(a$y > 0), "x", value = 0) #> x from a$x a$y; w from a$w
`[<-`(a, b$key[1] + 20, "x", value = 0) #> y from a$y b$key
`[<-`(a, c("s", "t"), value = a[c("x", "y")]) #> s from a$x; t from a$y
`[<-`(a, c("x", "y"), value = lapply(a[c("y", "w")], abs))
`[<-`(a, is.na(a), value = 0) #> m from a$m; x from a$x
replace(a$x, a$y > 0, 0) #> * from a$x a$y
`names<-`(a[4:5], c("y", "x")) #> y from a$x; x from a$y
`colnames<-`(a[4:5], c("s", "t")) #> t from a$y
setNames(a[4:6], c("s", "t", "u")) #> u from a$w
`class<-`(a, c("mine", "data.frame")) #> x from a$x
`rownames<-`(a, NULL) #> x from a$x
rev(a) #> x from a$x
nrow(a) #> * from
nrow(a[a$x > a$y, ]) #> * from a$x a$y
names(a) #> * from
length(a$x[a$y > a$w]) #> * from a$w a$y
with(a, x + y) #> * from a$x a$y
with(a, tapply(x, g, mean)) #> * from a$g a$x
with(a, get("w"))
subset(a, x > 0) #> y from a$x a$y
subset(a, g == "p", select = c(x, w)) #> * from a$g a$w a$x
subset(a, select = x:y) #> * from a$x a$y
transform(a, s = x + y, x = w) #> s from a$x a$y; x from a$w; y from a$y
transform(a, s = cbind(x, y))
within(a, { s <- x * 2; y <- s + w }) #> m from a$m
unique(a[c("g", "h")]) #> g from a$g a$h
head(a, 3) #> x from a$x
tail(a[order(a$y), ]) #> x from a$x a$y
na.omit(a[c("x", "m")]) #> x from a$m a$x
split(a$x, a$g) #> * from a$g a$x
split(a, ~g)
merge(a, b, by.x = "id", by.y = "key") #> z from a$id b$key b$z; x.x from a$id a$x b$key
merge(a[c("g", "y")], b[c("g", "z")], all.x = TRUE) #> y from a$g a$y b$g
merge(a[4], b[4], by = NULL) #> z from b$z
merge(a, b, by = 0)
rbind(a[c("g", "x")], b[c("x", "g")]) #> x from a$x b$x
rbind(a[c("x", "y")], b$z[1:2]) #> x from a$x b$z
rbind(a[c("x", "y")], list(b$x[1], b$z[1]))
cbind(a[c("x", "y")], s = a$w) #> s from a$w; x from a$x
cbind(a["x"], x = a$y) #> x from a$x a$y
cbind(a$x, a$y) #> * from a$x a$y
data.frame(s = a$x, a[c("y", "w")], y = a$m) #> s from a$x; y from a$y; y.1 from a$m
data.frame(s = a$x[a$y > 0], t = 1) #> t from a$y
data.frame(table(a$g)) #> Freq from a$g
as.data.frame(a) #> x from a$x
as.data.frame(cbind(s = a$x, t = a$y))
list2DF(list(s = a$x))
expand.grid(s = unique(a$g), t = b$z[1:2]) #> s from a$g
aggregate(x ~ g, a, mean) #> x from a$g a$x
aggregate(cbind(x, m) ~ g + h, a, mean, subset = w > 0.2) #> x from a$g a$h a$m a$w a$x
aggregate(. ~ g, a[c("g", "x", "y")], mean) #> * from a$g a$x a$y
aggregate(a[c("x", "y")], list(a$g), mean) #> x from a$g a$x; Group.1 from a$g
aggregate(list(s = a$x), a["h"], sum) #> s from a$h a$x
tapply(a$x, a[c("g", "h")], mean) #> * from a$g a$h a$x
by(a[c("x", "y")], a$g, colMeans) #> * from a$g a$x a$y
rowsum(a[c("x", "y")], a$g) #> x from a$g a$x
ave(a$x, a$g) #> * from a$g a$x
xtabs(w ~ g + h, a, subset = x > 0) #> * from a$g a$h a$w a$x
xtabs(~., a[c("g", "h")]) #> * from a$g a$h
rowSums(a[c("x", "y")]) #> * from a$x a$y
stack(a[c("x", "y")]) #> values from a$x a$y; ind from
unstack(a[c("x", "g")]) #> * from a$g a$x
reshape(a[-1], list(c("x", "y"), c("w", "m")), c("s", "t"), direction = "long") #> s from a$x a$y; g from a$g
reshape(a[c("g", "h", "x")], idvar = "g", timevar = "h", direction = "wide") #> g from a$g a$h
