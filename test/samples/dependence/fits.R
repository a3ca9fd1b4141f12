library(lme4)
library(survival)
library(survey)
library(plm)
library(estimatr)
lm(y ~ x, a) #> * from a$x a$y
lm(y ~ x + m, a, weights = w, subset = id > 3) #> * from a$id a$m a$w a$x a$y
lm(y ~ . - g, a[c("y", "x", "g")])
lm(a$y ~ a$x)
lm(as.formula(paste("y ~", paste(c("x", "w"), collapse = " + "))), a) #> * from a$w a$x a$y
name <- "w"
lm(get(name) ~ x, a) #> * from a$w a$x
lm(y ~ x + offset(w), a) #> * from a$w a$x a$y
aov(y ~ x + Error(g), a) #> * from a$g a$x a$y
fit <- lm(y ~ x, a, weights = w)
update(fit, . ~ . + m) #> * from a$m a$w a$x a$y
update(fit, subset = h == "u") #> * from a$h a$w a$x a$y
part <- lm(y ~ x, a[a$id > 2, ])
update(part, . ~ . + m)
step(fit, ~ x + m + id, trace = 0, k = 0, direction = "backward")
predict(fit, b) #> * from a$w a$x a$y b$x
model.matrix(~ x + g, a) #> * from a$g a$x
model.frame(y ~ m, a) #> y from a$m a$y
nls(y ~ k * x, a, list(k = 1))
mixed <- lmer(y ~ x + (1 | g), a)
predict(mixed, b[b$g != "s", ])
nlme::gls(y ~ x, a, nlme::corAR1(form = ~ id | g))
coxph(Surv(w, y > 0) ~ x + strata(h) + cluster(g), a) #> * from a$g a$h a$w a$x a$y
lm_robust(y ~ x, a, clusters = g, fixed_effects = ~h) #> * from a$g a$h a$x a$y
iv_robust(y ~ x | w, a) #> * from a$w a$x a$y
plm(y ~ x, a, index = "g") #> * from a$g a$x a$y
panel <- pdata.frame(a, index = c("g", "id"))
plm(y ~ x, panel) #> * from a$g a$id a$x a$y
design <- svydesign(~g, weights = ~w, data = a)
svymean(~y, design) #> * from a$g a$w a$y
svymean(~y, subset(design, x > 0)) #> * from a$g a$w a$x a$y
svymean(~s, update(design, s = x + y)) #> * from a$g a$w a$x a$y
