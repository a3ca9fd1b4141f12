=== update simplifies as R does
base <- mpg ~ wt * hp + offset(am) - 1
vars <- all.vars(update(base, . ~ . + qsec + (1 | cyl))) #> vars is vector
vars <- all.vars(update(mpg ~ wt:hp + qsec, log(.) ~ . - qsec + drat))
vars <- all.vars(update(~wt, mpg ~ .))
vars <- all.vars(update(mpg ~ wt, ~ . + mpg))
frame <- model.frame(update(mpg ~ wt + hp, . ~ . - wt + am), mtcars) #> frame is dataset(mpg, hp, am)
frame <- model.frame(reformulate("wt", quote(mpg)), mtcars) #> frame is dataset(mpg, wt)
frame <- model.frame(as.formula(sprintf("%s ~ %s", "mpg", "hp"), env = globalenv()), mtcars) #> frame is dataset(mpg, hp)
=== coefficients are named by the terms
fit <- lm(mpg ~ hp:wt + wt * qsec - 1, mtcars)
estimates <- coef(fit)
design <- as.data.frame(model.matrix(~ (wt + hp):am + 0 + qsec, mtcars)) #> design is dataset(qsec, wt:am, hp:am)
frame <- model.frame(formula(update(lm(mpg ~ wt, mtcars), . ~ . + hp)), mtcars) #> frame is dataset(mpg, wt, hp)
=== the family names the statistics
logit <- glm(am ~ wt, binomial, mtcars)
table <- as.data.frame(coef(summary(logit))) #> table is dataset(Estimate, Std. Error, z value, Pr(>|z|))
table <- as.data.frame(summary(glm(carb ~ wt, quasipoisson(), mtcars))$coefficients) #> table is dataset(Estimate, Std. Error, t value, Pr(>|t|))
table <- coef(summary(glm(mpg ~ wt, data = mtcars), dispersion = 2))
table <- coef(summary(update(logit, family = gaussian)))
limits <- as.data.frame(confint(lm(mpg ~ wt, mtcars))) #> limits is dataset(2.5 %, 97.5 %)
limits <- as.data.frame(confint.default(logit, level = 0.9)) #> limits is dataset(5 %, 95 %)
limits <- confint(logit)
limits <- confint(logit, "wt")
limits <- confint(lm(mpg ~ wt, mtcars), level = 0.999)
=== a variable that is nowhere
lm(mpg ~ wt, mtcars, weights = load + 1) #> error
lm(mpg ~ wt + offset(heft), mtcars) #> error
