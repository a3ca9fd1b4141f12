library(collapse)
fselect(a, pay = x, y) #> pay from a$x
fsubset(a, x > 0, y, w) #> y from a$x a$y
fmutate(fgroup_by(a, g), s = x - mean(x), t = s * w) #> t from a$g a$w a$x
ftransform(a, x = y, y = x) #> y from a$x
fsummarise(fgroup_by(a, g), s = fmean(x, w)) #> s from a$g a$w a$x
roworder(a, g, -w) #> x from a$g a$w a$x
qDT(a) #> x from a$x
fmean(a$x, a$g) #> * from a$g a$x
