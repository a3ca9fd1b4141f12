library(collapse)
d <- data.frame(g = c("a", "b", "a"), h = 1:3, v = c(1, 2, 4))
x <- fselect(d, g, pay = v) #> x is dataset(g, pay); steps select
x <- slt(d, -g, -h) #> x is dataset(v)
x <- fselect(d, h:v, g) #> x is dataset(h, v, g)
x <- fsubset(d, v > 1) #> x is dataset(g, h, v); steps filter
x <- sbt(d, v > 1, g, v) #> x is dataset(g, v)
x <- fmutate(d, s = v * 2, t = s + h, g = NULL) #> x is dataset(h, v, s, t); steps mutate
x <- mtt(d, across(h:v, log))
x <- ftransform(d, s = v * 2) #> x is dataset(g, h, v, s)
x <- tfm(d, list(s = 1:3))
by_g <- fgroup_by(d, g) #> by_g is dataset(g, h, v)
x <- fsummarise(fgroup_by(d, g), m = fmean(v), n = length(h)) #> x is dataset(g, m, n); steps group aggregate
x <- fsummarise(by_g, m = fmean(v)) #> x is dataset
x <- smr(d, m = max(v)) #> x is dataset(m)
x <- fsummarize(gby(d, g, up = v > 1), m = fsum(v))
x <- fmutate(by_g, m = fmean(v)) #> x is dataset(g, h, v, m)
x <- fselect(by_g, v)
x <- fungroup(by_g) #> x is dataset(g, h, v)
x <- roworder(d, g, -v) #> x is dataset(g, h, v); steps sort
x <- collap(d, v ~ g) #> x is dataset
x <- collapv(d, "g") #> x is dataset
x <- qDT(d) #> x is dataset(g, h, v)
x <- list(qDF(d), qTBL(d), qDF(as.matrix(cars)), qDT(d, "row"))
v <- d$v
x <- fmean(v) #> x is vector
x <- list(fsum(v, d$g), fprod(v), fmedian(v), fmode(v), fsd(v), fvar(v), fmin(v), fmax(v, TRA = "-"), ffirst(v), flast(v))
x <- list(fnobs(v), fndistinct(v), flag(v), flag(v, 1:2), fdiff(v), fgrowth(v), fcumsum(v), fwithin(v), fbetween(v), fscale(v))
