=== ape
library(ape)
tree <- root(read.tree(text = "((a,b),(c,d));"), outgroup = "a") #> tree is object
tree$tip.label <- toupper(tree$tip.label) #> steps none
none <- suppressWarnings(drop.tip(tree, c("A", "B", "C", "D")))
kept <- keep.tip(tree, c("A", "B", "C"))
several <- read.tree(text = c("((a,b),c);", "((a,c),b);"))
tips <- Ntip(several) #> tips is vector
nodes <- Nnode(tree)
random <- rtree(5)
labels <- random$tip.label #> labels is vector
sorted <- ladderize(di2multi(multi2di(unroot(rcoal(5)))))
clade <- extract.clade(random, 7)
joined <- nj(dist(cars[1:5, ]))
write.nexus(random, file = "tree.nex")
back <- read.nexus("tree.nex")
=== glmmTMB
library(glmmTMB)
fit <- glmmTMB(breaks ~ wool + (1 | tension), family = poisson, data = warpbreaks) #> fit is model
fixed <- summary(fit)$coefficients$cond #> fixed may be matrix
report <- TMB::sdreport(fit$obj) #> report prints object<sdreport>
estimates <- summary(report, "fixed", p.value = TRUE) #> estimates is matrix
estimates <- summary(report, "random") #> estimates is matrix
estimates <- summary(report, "report") #> estimates is matrix
estimates <- summary(TMB::sdreport(glmmTMB(breaks ~ wool, warpbreaks)$obj), "random") #> estimates is matrix
empty <- summary(glmmTMB(breaks ~ 0 + (1 | tension), family = poisson, data = warpbreaks))$coefficients$cond
parts <- coef(fit)
effects <- fixef(fit)
errors <- residuals(fit) #> errors is vector
means <- fitted(fit)
compared <- anova(fit, update(fit, . ~ . - wool))
=== survminer
library(survival)
km <- survminer::surv_fit(Surv(time, status) ~ sex, data = lung) #> km is model
med <- quantile(km, 0.5) #> med may be list
each <- survminer::surv_fit(Surv(time, status) ~ 1, data = lung, group.by = "sex")
=== tables of variance
fit <- lm(mpg ~ wt + hp, data = mtcars)
tab <- anova(fit) #> tab is dataset(Df, Sum Sq, Mean Sq, F value, Pr(>F))
nested <- anova(lm(mpg ~ wt, data = mtcars), fit)
terms <- broom::tidy(aov(mpg ~ wt, data = mtcars))
saturated <- broom::tidy(aov(mpg ~ wt, data = mtcars[1:2, ]))
