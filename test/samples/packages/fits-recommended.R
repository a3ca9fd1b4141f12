=== MASS
library(MASS)
fit <- glm.nb(Days ~ Sex, quine, link = log) #> fit is model
table <- coef(summary(fit)) #> table is matrix
a <- anova(fit)
p <- predict(fit, type = "response")
t <- broom::tidy(fit)
f <- negative.binomial(2)
fit <- rlm(mpg ~ wt, mtcars)
s <- summary(fit)
p <- predict(fit)
fit <- polr(Sat ~ Infl, housing, weights = Freq, Hess = TRUE)
table <- coef(summary(fit))
p <- predict(fit) #> p is vector
p <- predict(fit, type = "p") #> p is matrix
p <- predict(fit, housing[1, ], type = "p")
fit <- lqs(mpg ~ wt, mtcars)
fit <- ltsreg(mpg ~ wt, mtcars)
fit <- lmsreg(mpg ~ wt, mtcars)
fit <- lm.ridge(mpg ~ wt + hp, mtcars)
fit <- loglm(~ 1 + 2, HairEyeColor)
fit <- glmmPQL(y ~ trt, random = ~ 1 | ID, family = binomial, data = bacteria)
fit <- lda(Species ~ ., iris) #> fit is model
p <- predict(fit) #> p is list
p <- lda(iris[1:4], iris$Species, CV = TRUE) #> p is list
p <- predict(qda(Species ~ ., iris))
full <- lm(mpg ~ wt + qsec + drat, mtcars)
best <- stepAIC(full, trace = 0) #> best is model
t <- dropterm(full)
t <- addterm(full, ~ . + hp)
r <- stdres(full)
r <- studres(full)
profile <- boxcox(full)
profile <- logtrans(full)
fit <- fitdistr(cars$dist, "normal")
x <- mvrnorm(5, c(0, 0), diag(2)) #> x is matrix
x <- mvrnorm(1, c(0, 0), diag(2)) #> x is vector
x <- rnegbin(3, 1, 1)
m <- ginv(diag(2))
m <- Null(cbind(1:2))
m <- contr.sdif(3)
k <- kde2d(cars$speed, cars$dist) #> k is list
k <- isoMDS(eurodist)
k <- sammon(eurodist)
k <- cov.rob(cars)
k <- cov.mve(cars)
k <- cov.mcd(cars)
k <- cov.trob(cars)
k <- huber(chem)
k <- hubers(chem)
k <- corresp(caith)
k <- mca(farms)
n <- bandwidth.nrd(chem)
n <- width.SJ(precip)
n <- ucv(chem)
n <- bcv(chem)
truehist(chem)
eqscplot(1:3, 1:3)
parcoord(cars)
ldahist(iris$Sepal.Width, iris$Species)
=== classification, clustering and resampling
library(nnet)
fit <- multinom(Species ~ Sepal.Width, iris)
s <- summary(fit)
b <- coef(fit)
p <- predict(fit, type = "probs")
t <- broom::tidy(fit)
fit <- nnet(Species ~ ., iris, size = 1)
m <- class.ind(iris$Species)
library(rpart)
fit <- rpart(Species ~ ., iris, control = rpart.control(cp = 0.1))
p <- predict(fit, type = "class") #> p is vector
p <- predict(fit)
table <- printcp(fit)
plotcp(fit)
fit <- prune(fit, 0.2)
library(cluster)
fit <- pam(cars, 2)
fit <- clara(cars, 2)
groups <- pam(cars, 2, cluster.only = TRUE) #> groups is vector
fit <- fanny(cars, 2)
fit <- agnes(cars)
fit <- diana(cars)
d <- daisy(cars)
gap <- clusGap(cars, kmeans, 2, B = 2)
library(class)
k <- knn(iris[1:4], iris[1:4], iris$Species)
k <- knn1(iris[1:4], iris[1:4], iris$Species)
k <- knn.cv(iris[1:4], iris$Species)
nodes <- somgrid(2, 2)
map <- SOM(cars, nodes)
map <- batchSOM(cars, nodes, 1)
library(boot)
draws <- boot(cars, function(d, i) {
  part <- d[i, ] #> part is dataset(speed, dist)
  mean(part$dist)
}, R = 50)
ci <- boot.ci(draws, type = "norm")
draws <- boot(1:9, function(d) { all <- d; mean(d) }, 5, sim = "parametric", ran.gen = function(d, p) as.list(d)[[1]])
error <- cv.glm(cars, glm(dist ~ speed, data = cars), K = 2)
library(KernSmooth)
k <- bkde(precip)
k <- locpoly(cars$speed, cars$dist, bandwidth = 2)
k <- bkde2D(as.matrix(cars), c(2, 9))
n <- dpik(precip)
n <- dpih(precip)
n <- dpill(faithful$eruptions, faithful$waiting)
smoothScatter(cars)
forest <- randomForest::randomForest(Species ~ ., iris, ntree = 3)
fit <- glmnet::glmnet(as.matrix(mtcars[-1]), mtcars$mpg)
fit <- glmnet::cv.glmnet(as.matrix(mtcars[-1]), mtcars$mpg, nfolds = 3)
=== lme4
library(lme4)
fit <- lmer(Reaction ~ Days + (1 | Subject), sleepstudy, control = lmerControl()) #> fit is model
b <- fixef(fit) #> b is vector
b <- coef(fit)
b <- ranef(fit)
v <- vcov(fit)
v <- VarCorr(fit)
table <- coef(summary(fit)) #> table is matrix
p <- predict(fit)
r <- resid(fit)
a <- anova(fit)
l <- logLik(fit)
fit <- glmer(cbind(incidence, size - incidence) ~ period + (1 | herd), cbpp, binomial, control = glmerControl())
r <- fitted(fit)
fit <- lmerTest::lmer(Reaction ~ Days + (1 | Subject), sleepstudy)
b <- fixef(fit) #> b is vector
s <- summary(fit)
=== nlme and mgcv
library(mgcv)
fit <- lme(distance ~ age, Orthodont, random = ~ 1 | Subject, control = lmeControl()) #> fit is model
table <- summary(fit)$tTable #> table is matrix
b <- fixed.effects(fit)
b <- random.effects(fit)
b <- coef(fit)
a <- anova(fit)
ci <- intervals(fit)
fit <- gls(distance ~ age, Orthodont, correlation = corAR1(form = ~ 1 | Subject), control = glsControl())
s <- summary(fit)
r <- resid(fit)
fit <- nlme(height ~ SSasymp(age, Asym, R0, lrc), Loblolly, fixed = Asym + R0 + lrc ~ 1, random = Asym ~ 1,
            start = c(Asym = 103, R0 = -8.5, lrc = -3.3), control = nlmeControl())
fit <- gnls(mpg ~ a + b / wt, mtcars, start = list(a = 4, b = 45))
fit <- lmList(distance ~ age | Subject, Orthodont)
fit <- nlsList(height ~ SSasymp(age, Asym, R0, lrc), Loblolly)
part <- corARMA(p = 1)
part <- corCompSymm()
part <- corExp()
part <- varIdent()
part <- varPower()
part <- varExp()
part <- pdDiag(~age)
fit <- gam(mpg ~ s(wt, bs = "cr"), data = mtcars) #> fit is model
s <- summary(fit)
a <- anova(fit)
p <- predict(fit, mtcars) #> p is vector
p <- predict(fit, type = "lpmatrix") #> p is matrix
p <- predict(fit, se.fit = TRUE) #> p is list
gam.check(fit)
fit <- bam(mpg ~ s(wt) + hp, data = mtcars)
vis.gam(fit)
fit <- gamm(mpg ~ s(wt), data = mtcars)
=== mgcv's families decide the form of a prediction
library(mgcv)
d <- data.frame(x = mtcars$wt, k = mtcars$gear - 2, n = mtcars$carb, share = mtcars$mpg / 40)
ordered <- gam(k ~ x, family = ocat(R = 3), data = d)
p <- predict(ordered, d, type = "response") #> p is matrix
p <- predict(ordered, d, type = "resp", se.fit = TRUE)$fit #> p is matrix
p <- predict(ordered, d) #> p is vector
p <- fitted(ordered) #> p is vector
ordered$coefficients <- coef(ordered) * 2
p <- predict(ordered, d, type = "response") #> p is matrix
p <- predict(bam(k ~ x, family = ocat(R = 3), data = d), type = "response") #> p is matrix
for (family in list(poisson(), ocat(R = 3))) p <- predict(gam(k ~ x, family, d), type = "response")
counts <- gam(k ~ x, poisson, d)
p <- predict(counts, type = "response") #> p is vector
p <- predict(update(counts, family = ocat(R = 3)), type = "response") #> p may be vector matrix
p <- predict(gam(n ~ x, nb, d), type = "response") #> p is vector
p <- predict(gam(n ~ x, nb(link = log), d), type = "response") #> p is vector
p <- predict(gam(n ~ x, tw(link = "log"), d), type = "response") #> p is vector
p <- predict(gam(share ~ x, betar(), d), type = "response") #> p is vector
p <- predict(gam(share ~ x, scat(), d), type = "response") #> p is vector
p <- predict(gam(I(n - 1) ~ x, ziP(), d), type = "response") #> p is vector
p <- predict(gam(list(share ~ x, ~1), gaulss(), d), type = "response") #> p may be vector matrix
families <- list(nb(), tw(), betar(), scat(), ziP(), ocat(R = 3))
draws <- rmvn(5, coef(counts), vcov(counts)) #> draws is matrix
draws <- rmvn(1, coef(counts), vcov(counts))
=== survival
library(survival)
y <- Surv(lung$time, lung$status) #> y is matrix
fit <- coxph(Surv(time, status) ~ age + strata(sex), lung) #> fit is model
table <- coef(summary(fit)) #> table is matrix
b <- coef(fit) #> b is vector
r <- resid(fit)
r <- resid(fit, type = "dfbeta")
p <- predict(fit, type = "risk") #> p is vector
a <- anova(fit)
t <- broom::tidy(fit)
s <- strata(lung$sex)
s <- pspline(lung$age)
z <- cox.zph(fit)
h <- basehaz(fit)
curves <- survfit(fit)
none <- update(fit, ~ . - age)
b <- coef(none)
s <- summary(none)
empty <- coxph(Surv(time, status) ~ strata(sex), lung)
b <- coef(empty)
smooth <- coxph(Surv(time, status) ~ pspline(age), lung)
fit <- clogit(case ~ spontaneous + strata(stratum), infert)
s <- summary(fit)
fit <- survreg(Surv(time, status) ~ age, lung)
s <- summary(fit)
p <- predict(fit, type = "quantile")
smooth <- update(fit, ~ pspline(age))
curves <- survfit(Surv(time, status) ~ sex, lung)
t <- survdiff(Surv(time, status) ~ sex, lung)
long <- survSplit(Surv(time, status) ~ ., veteran, cut = 60) #> long is dataset
long <- tmerge(pbc[1:3, 1:4], pbc[1:3, ], id = id, death = event(time, status))
=== lattice and devices
library(lattice)
p <- xyplot(mpg ~ wt | cyl, mtcars, groups = am, subset = hp > 60) #> p is object
p <- update(p, main = "a") #> p is object
p <- bwplot(~mpg, mtcars)
p <- densityplot(~mpg, mtcars)
p <- histogram(~mpg, mtcars)
p <- dotplot(~mpg, mtcars)
p <- barchart(~mpg, mtcars)
p <- stripplot(~mpg, mtcars)
p <- qqmath(~mpg, mtcars)
p <- qq(am ~ mpg, mtcars)
p <- levelplot(volcano)
p <- contourplot(volcano)
p <- wireframe(volcano)
p <- cloud(mpg ~ wt * hp, mtcars)
p <- splom(cars)
p <- parallelplot(cars)
print(xyplot(dist ~ speed, cars, groups = speed > 9, panel = function(x, y, ...) {
  panel.grid(); panel.xyplot(x, y); panel.abline(h = 1); panel.lmline(x, y); panel.loess(x, y); llines(x, y)
  panel.superpose(x, y, ...)
}))
print(levelplot(volcano, panel = function(...) panel.levelplot(...)))
s <- equal.count(cars$dist)
ranges <- levels(s)
s <- shingle(1:3)
trellis.device(pdf, file = "t.pdf")
trellis.par.set(fontsize = list(text = 9))
s <- trellis.par.get() #> s is list
s <- trellis.par.get("fontsize")
r <- png("a.png")
r <- jpeg("a.jpg")
r <- tiff("a.tif")
r <- bmp("a.bmp")
r <- svg("a.svg")
r <- cairo_pdf("a.pdf")
r <- cairo_ps("a.ps")
k <- RColorBrewer::brewer.pal(3, "Set1") #> k is vector
k <- viridisLite::viridis(2)
k <- viridisLite::magma(2)
k <- viridisLite::plasma(2)
k <- viridisLite::inferno(2)
k <- viridisLite::cividis(2)
