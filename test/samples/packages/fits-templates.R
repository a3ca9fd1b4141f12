# R: conda
=== templates are filled in
library(fixest)
controls <- c("wt", "hp")
vars <- all.vars(xpd(mpg ~ .[controls] | cyl))
frame <- model.frame(xpd(mpg ~ ..x, ..x = controls), mtcars) #> frame is dataset(mpg, wt, hp)
frame <- model.frame(xpd(lhs = "mpg", rhs = controls), mtcars) #> frame is dataset(mpg, wt, hp)
vars <- all.vars(xpd(y.[1:2] ~ sw(.[, controls]) + .[NULL]))
setFixest_fml(..engine = ~ disp + carb)
frame <- model.frame(xpd(mpg ~ ..engine), mtcars) #> frame is dataset(mpg, disp, carb)
outcome <- "mpg"
one <- feols(.[outcome] ~ .[controls] + ..engine | cyl, mtcars)
table <- as.data.frame(coeftable(one)) #> table is dataset(Estimate, Std. Error, t value, Pr(>|t|))
table <- one$coeftable
errors <- one$se
effects <- fixef(one)$cyl
statistics <- fitstat(one, "r2")
freedom <- degrees_freedom(one, "resid")
table <- coeftable(fepois(carb ~ wt, mtcars))
setFixest_fml(reset = TRUE)
=== several estimations
library(fixest)
outcomes <- c("mpg", "hp")
several <- feols(.[outcomes] ~ wt, mtcars)
first <- several[[1]] #> first is model
some <- several[1]
table <- coef(several) #> table is dataset
table <- coeftable(several)
table <- confint(several)
again <- summary(several, vcov = "hetero")
several <- feols(mpg ~ sw0(wt) | cyl, mtcars)
first <- several[[1]]
several <- feols(mpg ~ wt, mtcars, split = ~am)
several <- feols(c(mpg, hp) ~ 1 | cyl | wt ~ qsec, mtcars)
one <- feols(c(mpg) ~ sw(wt), mtcars)
one <- feols(mpg ~ i(cyl, i.am) | gear[hp], mtcars, vcov = ~ cyl + ssc(K.adj = FALSE))
=== columns that the data lack
library(fixest)
feols(mpg ~ wt | maker, mtcars) #> error
feols(mpg ~ wt, mtcars, cluster = ~maker) #> error
feols(mpg ~ wt, mtcars, vcov = ~maker) #> error
feols(mpg ~ wt, mtcars, cluster = "maker") #> error
feols(mpg ~ wt, mtcars, fixef = "maker") #> error
feols(mpg ~ i(maker), mtcars) #> error
feols(mpg ~ sw(wt, heft), mtcars) #> error
controls <- c("wt", "size")
feols(mpg ~ .[controls], mtcars) #> error
lfe::felm(mpg ~ wt | 0 | 0 | maker, mtcars) #> error
did::att_gt("lemp", "year", "countyreal", "first.treat", data = did::mpdta, weightsname = "size") #> error
=== differences in differences
library(did)
effects <- att_gt("lemp", "year", "countyreal", "first.treat", ~lpop, mpdta, bstrap = FALSE, cband = FALSE)
dynamic <- aggte(effects, "dynamic")
path <- data.frame(time = dynamic$egt, effect = dynamic$att.egt, se = dynamic$se.egt) #> path is dataset(time, effect, se)
simple <- aggte(effects, "simple")
groups <- aggte(effects)
two <- subset(mpdta, year %in% 2003:2004)
effect <- DRDID::drdid("lemp", "year", "countyreal", "treat", ~lpop, two) #> effect is model
effect <- DRDID::ordid("lemp", "year", "countyreal", "treat", ~lpop, two)
effect <- DRDID::ipwdid("lemp", "year", "countyreal", "treat", ~lpop, two)
