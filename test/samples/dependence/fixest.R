# R: conda
library(fixest)
feols(y ~ x | g, a, weights = ~w, vcov = ~h) #> * from a$g a$h a$w a$x a$y
feols(y ~ x, a, fixef = "g", cluster = "h") #> * from a$g a$h a$x a$y
feols(y ~ 1 | g | x ~ w, a, subset = ~ id > 2) #> * from a$g a$id a$w a$x a$y
controls <- c("x", "m")
feols(y ~ .[controls], a) #> * from a$m a$x a$y
earlier <- setFixest_fml(..more = ~ w + id)
feols(y ~ ..more, a) #> * from a$id a$w a$y
feols(c(y, w) ~ sw(x, m), a, split = ~h) #> * from a$h a$m a$w a$x a$y
feols(y ~ regex("^[xw]"), a)
fit <- feols(y ~ x, a)
summary(fit, cluster = ~g) #> * from a$g a$x a$y
lfe::felm(y ~ m | h | (x ~ w) | g, a) #> * from a$g a$h a$m a$w a$x a$y
