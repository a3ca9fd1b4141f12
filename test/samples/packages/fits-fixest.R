# R: conda
=== fixest
library(fixest)
setFixest_notes(FALSE)
setFixest_nthreads(1)
setFixest_dict(c(wt = "Weight"))
setFixest_etable(digits = 2)
setFixest_fml(..controls = ~ hp + qsec)
fit <- feols(mpg ~ wt + ..controls | cyl, mtcars, cluster = ~gear, weights = ~carb) #> fit is model; steps none
b <- coef(fit) #> b is vector
v <- vcov(fit) #> v is matrix
s <- summary(fit, vcov = "hetero") #> s is model
r <- resid(fit) #> r is vector
r <- fitted(fit)
p <- predict(fit, mtcars) #> p is vector
ci <- confint(fit) #> ci is dataset
n <- nobs(fit)
e <- se(fit) #> e is vector
e <- pvalue(fit)
e <- tstat(fit)
table <- coeftable(fit)
r <- r2(fit)
effects <- fixef(fit)
t <- broom::tidy(fit, conf.int = TRUE) #> t is dataset(term, estimate, std.error, statistic, p.value, conf.low, conf.high)
only <- feols(mpg ~ 1 | cyl, mtcars)
b <- coef(only)
many <- feols(c(mpg, hp) ~ wt, mtcars)
b <- coef(many) #> b is dataset
many <- feols(mpg ~ csw(wt, hp), mtcars)
many <- feols(mpg ~ wt, mtcars, split = ~am)
responses <- c("mpg", "hp")
many <- feols(.[responses] ~ wt, mtcars)
iv <- feols(mpg ~ 1 | wt ~ hp, mtcars) #> iv is model
s <- summary(iv, stage = 1:2)
counts <- fepois(carb ~ wt | cyl, mtcars)
counts <- fenegbin(hp ~ wt, mtcars)
counts <- femlm(carb ~ wt, mtcars)
logit <- feglm(am ~ wt, mtcars, binomial)
f <- xpd(mpg ~ ..controls)
t <- etable(fit, logit) #> t is dataset
t <- esttable(fit)
t <- etable(fit, tex = TRUE)
look <- style.tex()
look <- style.df()
look <- ssc()
etable(fit, file = "a.tex")
esttex(fit)
p <- coefplot(fit)
p <- iplot(feols(mpg ~ i(cyl), mtcars))
=== lfe and ivreg
library(lfe)
fit <- felm(mpg ~ wt | cyl | 0 | gear, mtcars) #> fit is model
b <- coef(fit) #> b is vector
table <- coef(summary(fit)) #> table is matrix
r <- resid(fit)
r <- fitted(fit)
v <- vcov(fit)
ci <- confint(fit)
effects <- getfe(fit)
t <- broom::tidy(fit)
only <- felm(mpg ~ 1 | cyl, mtcars)
b <- coef(only)
both <- felm(mpg | hp ~ wt | cyl, mtcars)
b <- coef(both)
fit <- felm(mpg ~ qsec | cyl | (wt ~ hp), mtcars)
fit <- ivreg::ivreg(mpg ~ wt | hp, data = mtcars) #> fit is model
s <- summary(fit)
=== did and marginal effects
library(did)
fit <- att_gt("lemp", "year", "countyreal", "first.treat", data = mpdta, bstrap = FALSE, cband = FALSE) #> fit is model
event <- aggte(fit, "dynamic")
p <- ggdid(event)
logit <- glm(am ~ wt, binomial, mtcars)
m <- margins::margins(logit) #> m is dataset
s <- summary(m) #> s is dataset
m <- margins::margins_summary(logit)
library(marginaleffects)
m <- predictions(logit) #> m is dataset
m <- avg_predictions(logit)
m <- comparisons(logit)
m <- avg_comparisons(logit)
m <- slopes(logit)
m <- avg_slopes(logit)
m <- hypotheses(logit)
