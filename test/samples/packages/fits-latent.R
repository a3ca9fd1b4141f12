# R: conda
=== structural equations
library(lavaan)
model <- "visual =~ x1 + x2 + x3 + x4"
fit <- cfa(model, HolzingerSwineford1939) #> fit is model
estimates <- parameterEstimates(fit, standardized = TRUE) #> estimates is dataset
estimates <- standardizedSolution(sem(model, HolzingerSwineford1939, group = "school"))
indices <- modindices(fit)
measures <- fitMeasures(fit, c("cfi", "rmsea")) #> measures is vector
test <- lavTestLRT(fit)
values <- coef(fit)
covariance <- vcov(fit)
fit <- growth("i =~ 1*t1 + 1*t2 + 1*t3", Demo.growth)
fit <- lavaan(model, HolzingerSwineford1939, auto.var = TRUE, auto.fix.first = TRUE)
=== imputation
library(mice)
imputed <- mice(airquality, m = 2, maxit = 1, printFlag = FALSE, predictorMatrix = quickpred(airquality))
one <- complete(imputed, 2) #> one is dataset(Ozone, Solar.R, Wind, Temp, Month, Day)
long <- complete(imputed, "long", include = TRUE)
both <- complete(imputed, 1:2)
fits <- with(imputed, lm(Ozone ~ Wind)) #> steps none
pooled <- pool(fits)
table <- summary(pooled, conf.int = TRUE) #> table is dataset
pattern <- md.pattern(airquality, plot = FALSE)
methods <- make.method(airquality)
predictors <- make.predictorMatrix(airquality)
=== forests and proportions
forest <- ranger::ranger(mpg ~ ., mtcars, num.trees = 5, importance = "impurity") #> forest is model
predicted <- predict(forest, mtcars)
ranks <- ranger::importance(forest) #> ranks is vector
shares <- betareg::betareg(I(mpg / 40) ~ wt | hp, mtcars)
tables <- summary(shares)$coefficients
values <- predict(shares, mtcars) #> values is vector
limits <- confint(shares)
matched <- MatchIt::match_data(MatchIt::matchit(am ~ wt, mtcars))
=== rms
library(rms)
library(survival)
ranges <- datadist(mtcars)
options(datadist = "ranges")
fit <- ols(mpg ~ rcs(wt, 3), mtcars, x = TRUE, y = TRUE) #> fit is model
robust <- robcov(fit, mtcars$cyl)
robust <- bootcov(fit, B = 3)
curve <- Predict(fit, wt) #> curve is dataset
effects <- summary(fit)
tests <- anova(fit)
checks <- validate(fit, B = 3)
chart <- nomogram(fit)
basis <- rcs(mtcars$wt, 3)
fit <- lrm(am ~ wt, mtcars)
fit <- orm(mpg ~ wt, mtcars)
fit <- Glm(mpg ~ wt, data = mtcars)
options(datadist = NULL)
fit <- cph(Surv(time, status) ~ age + strat(sex), lung)
fit <- cph(Surv(time, status) ~ strat(sex), lung)
fit <- psm(Surv(time, status) ~ age, lung)
