=== predictions with their errors
fit <- lm(dist ~ speed, cars)
x <- as.data.frame(predict(fit, cars, se.fit = TRUE)) #> x is dataset(fit, se.fit, df, residual.scale)
x <- data.frame(predict(fit, cars, se.fit = TRUE, interval = "confidence")) #> x is dataset(fit.fit, fit.lwr, fit.upr, se.fit, df, residual.scale)
x <- predict(fit, se.fit = TRUE, type = "terms")
fit <- glm(dist ~ speed, poisson, cars)
x <- cbind(cars, predict(fit, se.fit = TRUE)) #> x is dataset(speed, dist, fit, se.fit, residual.scale)
x <- predict(fit, se.fit = TRUE, type = "terms")
x <- summary(aov(len ~ supp, ToothGrowth))[[1]]
x <- summary(aov(y ~ g, data.frame(y = 1:2, g = c("a", "b"))))[[1]]
=== terms beside their estimates
s <- summary(lm(len ~ supp, ToothGrowth))$coefficients
x <- data.frame(term = rownames(s), b = s[, 1]) #> x is dataset(term, b)
fit <- glm(am ~ factor(cyl), binomial, mtcars)
x <- data.frame(term = names(coef(fit)), b = coef(fit)) #> x is dataset(term, b)
s <- coef(summary(fit))
x <- data.frame(term = rownames(s), b = s[, 1]) #> x is dataset(term, b)
s <- coef(summary(update(lm(len ~ supp, ToothGrowth), . ~ 0)))
x <- data.frame(term = rownames(s), b = s[, 1])
s <- coef(summary(lm(len ~ 0, ToothGrowth)))
s <- coef(summary(lm(dist ~ speed, cars, weights = 0 * speed)))
=== components and centres
x <- as.data.frame(prcomp(iris[1:3], scale. = TRUE)$x) #> x is dataset(PC1, PC2, PC3)
x <- data.frame(prcomp(iris[1:3])$rotation[, 1:2]) #> x is dataset(PC1, PC2)
x <- summary(prcomp(iris[1:3]))$importance
x <- prcomp(iris[1:2, 1:4])$x
x <- prcomp(iris[1:3], rank. = 2)$x
x <- prcomp(iris[1:3], TRUE, TRUE, TRUE, 0.9)$x
x <- as.data.frame(kmeans(cars, 2)$centers) #> x is dataset(speed, dist)
=== tables of several columns, and correlations
x <- as.data.frame(table(data.frame(cyl = c(4, 6), am = 0:1))) #> x is dataset(cyl, am, Freq)
x <- as.data.frame(table(data.frame(cyl = sqrt(-runif(2)), am = 0:1)))
x <- as.data.frame(table(mtcars["cyl"]))
x <- as.data.frame(as.table(cor(cars))) #> x is dataset(Var1, Var2, Freq)
x <- as.data.frame(which(abs(cor(cars)) > 0.5, arr.ind = TRUE)) #> x is dataset(row, col)
x <- which(cor(cars) > 2, arr.ind = TRUE)
x <- which(table(a = cars$speed, b = cars$dist) > 1, arr.ind = TRUE)
=== merging by row names
x <- merge(mtcars[1:2], mtcars[2:3], by = "row.names") #> x is dataset(Row.names, mpg, cyl.x, cyl.y, disp)
x <- merge(cars, as.matrix(cars), by = 0, all = TRUE) #> x is dataset(Row.names, speed.x, dist.x, speed.y, dist.y)
x <- merge(x, cars, by = 0)
x <- merge(cars, mtcars[1], by = 0)
x <- merge(data.frame(row.names. = 1:2), cars, by.x = 1, by.y = 0)
=== columns that are read before they are written
d <- cars
chosen <- sample(names(d), 1)
d[chosen] <- lapply(d[chosen], factor) #> d is dataset(speed, dist)
d[, chosen] <- as.numeric(as.character(d[, chosen])) #> d is dataset(speed, dist)
other <- sample(c("u", "v"), 1)
d[other] <- lapply(d[chosen], factor)
d <- cars
d[, other] <- tryCatch(d[, other], error = function(e) 0)
d <- cars
zero <- function(x) 0
d[, other] <- zero(d[, other])
=== pairs
x <- as.data.frame(t(combn(names(mtcars), 2))) #> x is dataset(V1, V2)
x <- combn(c(a = 1, b = 2, c = 3), 2)
x <- data.frame(princomp(cars, cor = TRUE)$scores, id = 1) #> x is dataset(Comp.1, Comp.2, id)
x <- princomp(cars["dist"])$scores #> x is matrix
x <- princomp(~ dist + speed, cars)$scores
x <- princomp(cars, scores = FALSE)$scores
x <- princomp(covmat = cov(cars))$scores
