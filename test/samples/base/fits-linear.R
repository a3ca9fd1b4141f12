=== a linear model and what comes out of it
d <- data.frame(y = c(1, 3, 2, 5, 4, 7, 9, 6), x = 1:8, z = c(2, 1, 4, 3, 7, 5, 9, 4), g = rep(c("a", "b"), 4))
fit <- lm(y ~ x + z, d) #> fit is model
b <- coef(fit) #> b prints vector-opaque<number>[3]
b <- coefficients(fit) #> b is vector
b <- fit$coef #> b is vector
gone <- fit$nothing #> gone is null
v <- vcov(fit) #> v is matrix
s <- summary(fit) #> s is object
table <- s$coefficients #> table prints matrix<number>[1+ x 4]
table <- coef(s) #> table is matrix
se <- summary(fit)$coef[, "Std. Error"] #> se is vector
r2 <- s$r.squared #> r2 is vector
r <- residuals(fit) #> r is vector
r <- resid(fit, type = "partial") #> r may be matrix
f <- fitted(fit) #> f is vector
f <- fitted.values(fit)
ci <- confint(fit) #> ci is matrix
ci <- confint.default(fit)
ci <- confint.lm(fit, "x")
a <- anova(fit) #> a is dataset
a <- drop1(fit) #> a is dataset
a <- add1(fit, ~ . + g)
l <- logLik(fit) #> l is vector
n <- AIC(fit) #> n is vector
n <- BIC(fit, lm(y ~ x, d)) #> n is dataset(df, BIC)
n <- extractAIC(fit)
n <- nobs(fit) #> n is vector
n <- deviance(fit) #> n is vector
n <- df.residual(fit)
n <- sigma(fit)
w <- weights(fit)
h <- hatvalues(fit) #> h is vector
h <- rstandard(fit) #> h is vector
h <- rstudent(fit)
h <- cooks.distance(fit)
h <- dffits(fit)
h <- covratio(fit)
h <- dfbeta(fit)
h <- dfbetas(fit)
h <- effects(fit)
h <- influence.measures(fit)
h <- lm.influence(fit)
n <- variable.names(fit)
n <- case.names(fit)
sim <- simulate(fit, 2) #> sim is dataset
made <- getCall(fit)
frame <- expand.model.frame(fit, ~g)
X <- model.matrix(fit) #> X is matrix
frame <- model.frame(fit) #> frame is dataset
s$coefficients <- cbind(1)
table <- coef(s) #> table prints matrix<number>[1 x 1]
empty <- lm(y ~ 0, d)
s <- summary(empty)
s <- summary(lm(y ~ 1, d, weights = z, subset = x > 1, model = FALSE), correlation = TRUE)
bare <- lm(y ~ g, d, x = TRUE, y = TRUE, offset = z, model = FALSE)
frame <- lm(y ~ x, d, method = "model.frame") #> frame is dataset
text <- lm("y ~ x", d) #> text is model
kept <- residuals(lm(I(y * 2) ~ x, d))
=== predictions
fit <- lm(dist ~ speed, cars)
new <- data.frame(speed = 1:3)
p <- predict(fit, new) #> p is vector
p <- predict(fit, new, interval = "conf") #> p is matrix
p <- predict(fit, new, se.fit = TRUE) #> p is list
p <- predict(fit, new, se = TRUE, interval = "prediction") #> p is list
p <- predict(fit, type = "terms") #> p is matrix
logit <- glm(am ~ wt, binomial, mtcars)
p <- predict(logit, type = "response") #> p is vector
p <- predict(logit, type = "terms", se.fit = TRUE) #> p is list
=== several responses
both <- lm(cbind(mpg, hp) ~ wt, mtcars) #> both is model
b <- coef(both) #> b is matrix
r <- resid(both) #> r is matrix
p <- predict(both) #> p is matrix
s <- summary(both)
r <- rstandard(both)
one <- update(both, mpg ~ .)
two <- update(lm(mpg ~ wt, mtcars), cbind(mpg, hp) ~ .)
scaled <- coef(lm(scale(mpg) ~ wt, mtcars))
Y <- eval(parse(text = sample("diag(3)")))
b <- coef(lm(Y ~ 1)) #> b may be matrix vector
=== fitting again
fit <- lm(mpg ~ wt + hp, mtcars)
less <- update(fit, . ~ . - hp) #> less is model
b <- coef(less) #> b is vector
part <- update(fit, data = mtcars[1:9, ], subset = cyl > 4, model = FALSE)
call <- update(fit, evaluate = FALSE) #> call is object
best <- step(lm(mpg ~ wt + qsec + drat, mtcars), trace = 0) #> best is model
b <- coef(best)
=== generalized linear models
fit <- glm(carb ~ wt, family = poisson(link = log), data = mtcars, weights = gear) #> fit is model
s <- summary(fit)
table <- coef(summary.glm(fit)) #> table is matrix
a <- anova(fit, test = "Chisq") #> a is dataset
r <- residuals(fit, type = "pearson") #> r is vector
f <- family(fit)
f <- binomial("probit")
f <- gaussian()
f <- Gamma()
f <- inverse.gaussian()
f <- quasibinomial()
f <- quasipoisson()
f <- quasi(link = log, variance = mu)
control <- glm.control(maxit = 5)
counts <- glm(cbind(ncases, ncontrols) ~ agegp, binomial, esoph)
s <- summary(counts)
X <- cbind(1, cars$speed)
raw <- glm.fit(X, cars$dist) #> raw is list
raw <- lm.fit(X, cars$dist) #> raw is list
raw <- .lm.fit(X, cars$dist)
raw <- lm.wfit(X, cars$dist, cars$speed)
raw <- lsfit(cars$speed, cars$dist)
=== the analysis of variance
fit <- aov(yield ~ block + N, npk) #> fit is model
s <- summary(fit) #> s is object
s <- summary.lm(fit)
t <- TukeyHSD(fit, "block")
t <- model.tables(fit)
t <- dummy.coef(fit)
t <- alias(fit)
layers <- aov(yield ~ N + Error(block), npk)
s <- summary(layers)
p <- proj(layers)
b <- coef(layers)
both <- aov(cbind(mpg, hp) ~ wt, mtcars)
both <- manova(cbind(mpg, hp) ~ wt, mtcars)
n <- replications(~ N + P, npk)
m <- contr.treatment(3) #> m is matrix
m <- contr.sum(3)
m <- contr.helmert(3)
m <- contr.poly(3)
m <- contr.SAS(3)
=== formulas
f <- as.formula(paste("mpg ~", paste(c("wt", "hp"), collapse = " + "))) #> f is formula
b <- coef(lm(f, mtcars)) #> b prints vector-opaque<number>[3]
f <- reformulate(c("wt", "qsec"), response = "mpg") #> f is formula
v <- all.vars(f) #> v prints vector-string c("mpg", "wt", "qsec")
g <- update(f, . ~ . + hp)
v <- all.vars(g) #> v prints vector-string c("mpg", "wt", "qsec", "hp")
v <- all.vars(update.formula(f, . ~ . - wt))
v <- all.vars(y ~ log(d$x) + .)
v <- all.vars(reformulate("a", intercept = FALSE))
g <- formula("a ~ b") #> g is formula
g <- formula(lm(f, mtcars)) #> g is formula
t <- terms(f)
u <- delete.response(t)
u <- drop.terms(t, 1)
frame <- model.frame(f, mtcars) #> frame is dataset(mpg, wt, qsec)
y <- model.response(frame)
w <- model.weights(frame)
w <- model.offset(frame)
frame <- get_all_vars(f, mtcars)
X <- model.matrix(~ wt + hp, mtcars) #> X prints matrix<number>[? x 3]
X <- model.matrix(~ factor(cyl) - 1, mtcars) #> X is matrix
X <- poly(1:9, 2) #> X is matrix
X <- polym(1:9, c(2, 1, 4, 3, 7, 5, 9, 4, 1), degree = 1)
X <- splines::ns(1:9, 2) #> X is matrix
X <- splines::bs(1:9, 4)
o <- offset(1:3)
=== variables of a formula
outside <- seq_len(50)
fit <- lm(dist ~ speed + outside, cars)
fit <- lm(dist ~ ., cars)
fit <- lm(cars$dist ~ cars$speed)
fit <- with(cars, lm(dist ~ speed))
fit <- lm(len ~ C(supp, sum) + sapply(dose, function(v) v^2), ToothGrowth)
fit <- lm(dist ~ log(sped), cars) #> error
