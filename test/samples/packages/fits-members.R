=== mixed models
library(lme4)
fit <- lmer(Reaction ~ Days + (1 | Subject), sleepstudy)
table <- as.data.frame(coef(summary(fit))) #> table is dataset(Estimate, Std. Error, t value)
brief <- summary(fit)
subjects <- ranef(fit)$Subject
subjects <- coef(fit)$Subject
long <- as.data.frame(ranef(fit)) #> long is dataset
components <- as.data.frame(VarCorr(fit)) #> components is dataset(grp, var1, var2, vcov, sdcor)
limits <- confint(fit, method = "Wald")
groups <- ngrps(fit)
logit <- glmer(cbind(incidence, size - incidence) ~ period + (1 | herd), cbpp, binomial, nAGQ = 0)
table <- as.data.frame(summary(logit)$coefficients) #> table is dataset(Estimate, Std. Error, z value, Pr(>|z|))
risk <- predict(logit, type = "response") #> risk is vector
table <- coef(summary(glmer(Reaction ~ Days + (1 | Subject), sleepstudy, Gamma("log"), nAGQ = 0)))
table <- coef(summary(glmer.nb(breaks ~ wool + (1 | tension), warpbreaks)))
tested <- lmerTest::lmer(Reaction ~ Days + (1 | Subject), sleepstudy)
table <- as.data.frame(coef(summary(tested))) #> table is dataset(Estimate, Std. Error, df, t value, Pr(>|t|))
table <- coef(summary(tested, ddf = "lme4"))
values <- predict(tested)
lmer(Reaction ~ Days + (1 | Person), sleepstudy) #> error
fit <- nlme::lme(Reaction ~ Days, sleepstudy, ~ 1 | Subject)
table <- as.data.frame(summary(fit)$tTable) #> table is dataset(Value, Std.Error, DF, t-value, p-value)
components <- VarCorr(fit)
subjects <- ranef(fit)
table <- coef(summary(nlme::gls(Reaction ~ Days, sleepstudy)))
=== glmmTMB
library(glmmTMB)
fit <- glmmTMB(breaks ~ wool + (1 | tension), warpbreaks, nbinom2(), control = glmmTMBControl())
table <- as.data.frame(summary(fit)$coefficients$cond) #> table is dataset(Estimate, Std. Error, z value, Pr(>|z|))
fixed <- fixef(fit)$cond #> fixed is vector
random <- ranef(fit)
components <- VarCorr(fit)
covariance <- vcov(fit)
limits <- confint(fit)
values <- predict(fit, type = "response")
values <- predict(fit, se.fit = TRUE)
tables <- coef(summary(glmmTMB(breaks ~ 0 + diag(1 | tension), warpbreaks)))
family <- nbinom1(); family <- beta_family(); family <- betabinomial(); family <- tweedie(); family <- compois()
family <- genpois(); family <- truncated_poisson(); family <- truncated_nbinom1(); family <- truncated_nbinom2()
family <- ziGamma(); family <- ordbeta(); family <- t_family()
=== other summaries
library(survival)
table <- as.data.frame(coef(summary(coxph(Surv(time, status) ~ age, lung)))) #> table is dataset(coef, exp(coef), se(coef), z, Pr(>|z|))
table <- coef(summary(coxph(Surv(time, status) ~ age + cluster(inst), lung)))
table <- coef(summary(coxph(Surv(time, status) ~ age, lung, robust = TRUE)))
coxph(Surv(time, status) ~ age + strata(ward), lung) #> error
brief <- summary(mgcv::gam(mpg ~ s(wt), data = mtcars))
brief <- summary(mgcv::gam(mpg ~ wt, data = mtcars))
table <- coef(summary(estimatr::iv_robust(mpg ~ wt | hp, mtcars)))
table <- coef(summary(AER::ivreg(mpg ~ wt | hp, data = mtcars), df = Inf))
=== survey designs
library(survey)
data(api)
design <- svydesign(~dnum, weights = ~pw, data = apiclus1)
part <- update(subset(design, ell > 1), gain = api00 - api99)
table <- summary(svyglm(gain ~ ell, part))$coefficients #> table is matrix
replicates <- as.svrepdesign(design)
spread <- svyvar(~api00, design)
share <- svyciprop(~ I(ell > 1), design)
ratio <- svyratio(~api00, ~api99, design)
test <- svyranktest(api00 ~ comp.imp, design)
=== matching and meta-analysis
library(MatchIt)
library(metafor)
matched <- get_matches(matchit(am ~ wt, mtcars))
effects <- escalc("RR", ai = tpos, bi = tneg, ci = cpos, di = cneg, data = dat.bcg)
pooled <- rma.uni(yi, vi, data = effects)
limits <- c(pooled$ci.lb, pooled$ci.ub) #> limits is vector
brief <- summary(pooled)
predicted <- predict(pooled)
limits <- confint(pooled)
filled <- trimfill(pooled)
test <- regtest(pooled)
test <- ranktest(pooled)
without <- leave1out(pooled)
pooled <- rma.mv(yi, vi, mods = ~ablat, random = ~ 1 | trial, data = effects)
=== caret
library(caret)
rows <- createDataPartition(mtcars$mpg, p = 0.8, list = FALSE) #> rows is matrix
rows <- createDataPartition(mtcars$mpg)
folds <- createFolds(mtcars$mpg, 2)
folds <- createFolds(mtcars$mpg, 2, list = FALSE)
fit <- train(mpg ~ wt, mtcars, method = "lm", trControl = trainControl("cv", 2)) #> fit is model
values <- predict(fit, mtcars)
scores <- postResample(values, mtcars$mpg)
error <- RMSE(values, mtcars$mpg) + MAE(values, mtcars$mpg)
fit <- train(iris[1:4], iris$Species, "lda", trControl = trainControl("none"))
confusion <- confusionMatrix(predict(fit, newdata = iris), iris$Species)
confusion <- confusionMatrix(iris$Species, iris$Species)
scaled <- predict(preProcess(mtcars), mtcars) #> scaled is dataset
dummies <- predict(dummyVars(~Species, iris), iris) #> dummies is matrix
