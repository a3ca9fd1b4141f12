# R: conda
=== distances and their regressions
library(vegan)
library(ecodist)
d <- data.frame(a = as.vector(dist(cars$speed[1:8])), b = as.vector(dist(cars$dist[1:8])))
x <- mantel(formula = a ~ b, data = d, nperm = 10, nboot = 0) #> x is vector
x <- MRM(a ~ b, data = d, nperm = 10) #> x is list
x <- bcdist(cars)
x <- distance(cars)
x <- full(d$a) #> x is matrix
x <- lower(x)
=== meta-analyses
library(metafor)
d <- data.frame(yi = c(0.1, 0.5, 0.3, 0.9, 0.2, 0.4), vi = 1:6 / 50, study = c(1, 1, 2, 2, 3, 3), z = c(1, 4, 2, 6, 3, 3))
plain <- rma(yi, vi, data = d)
nested <- rma.mv(yi, vi, random = ~ 1 | study, mods = ~z, data = d)
for (m in list(plain, nested, rma.mv(yi, vi, data = d), rma(yi, vi, data = d, method = "EE"), trimfill(plain))) {
  x <- model.matrix(m) #> x is matrix
  x <- m$k - m$p + m$m + m$QE + m$QEp + m$QM + m$QMp + m$tau2 + sum(m$yi, m$vi) #> x is vector
  x <- coef(m) #> x is vector
  x <- vcov(m)
  x <- fitted(m)
  x <- predict(m)$pred
  x <- summary(m)$ci.lb
}
x <- plain$I2 + plain$H2 #> x is vector
x <- nested$sigma2 + nested$rho + nested$gamma2 + nested$phi #> x is vector
x <- nested$s.nlevels
x <- data.frame(g = round(nested$beta[1], 2), tau = nested$sigma2[1], n = nested$s.nlevels[1]) #> x is dataset(g, tau, n)
x <- coef(rma(yi, vi, scale = ~z, data = d))
x <- meta::metagen(yi, sqrt(vi), data = d) #> x is model
=== means on the scale of the response
library(emmeans)
counts <- glm(breaks ~ wool + tension, poisson, warpbreaks)
shares <- glm(cbind(breaks, 100 - breaks) ~ wool * tension, binomial(), warpbreaks)
x <- confint(pairs(emmeans(counts, ~wool, type = "response"), reverse = TRUE)) #> x is dataset(contrast, ratio, SE, df, asymp.LCL, asymp.UCL)
x <- summary(pairs(emmeans(shares, ~tension, type = "response"))) #> x is dataset(contrast, odds.ratio, SE, df, null, z.ratio, p.value)
x <- summary(emmeans(shares, ~ wool | tension, type = "response"), infer = TRUE)
x <- summary(pairs(pairs(emmeans(counts, ~tension, type = "response"))))
x <- summary(contrast(emmeans(counts, ~wool, type = "response"), list(total = c(1, 1))))
x <- as.data.frame(emmeans(glm(breaks ~ wool, "poisson", warpbreaks), ~wool, type = "response")) #> x is dataset(wool, rate, SE, df, asymp.LCL, asymp.UCL)
x <- summary(emmeans(glm(breaks ~ wool, poisson("sqrt"), warpbreaks), pairwise ~ wool, type = "response")$contrasts)
x <- summary(emmeans(update(counts, family = gaussian), ~wool, type = "response"))
x <- summary(pairs(emmeans(lm(log(breaks) ~ wool, warpbreaks), ~wool, type = "response")))
x <- summary(pairs(emmeans(lm(breaks ~ wool + tension, warpbreaks), ~wool, type = "response"))) #> x is dataset(contrast, estimate, SE, df, t.ratio, p.value)
plots <- data.frame(y = c(2, 4, 3, 7, 5, 9, 8, 6, 1, 2, 5, 4), plot = gl(6, 2), site = gl(2, 6))
x <- summary(pairs(emmeans(lm(y ~ site + plot, plots), ~plot)))
x <- summary(pairs(emmeans(lm(y ~ site + plot, plots), ~site)))
x <- multcomp::cld(emmeans(counts, pairwise ~ wool)) #> x is dataset
x <- family(counts)$linkinv #> x is function
x <- family(lm(dist ~ speed, cars))$link #> x is vector
mixed <- lme4::glmer(cbind(incidence, size - incidence) ~ period + (1 | herd), lme4::cbpp, binomial)
x <- confint(pairs(emmeans(mixed, ~period, type = "response"))) #> x is dataset(contrast, odds.ratio, SE, df, asymp.LCL, asymp.UCL)
x <- family(mixed)$linkinv
for (name in c("theta", "lower", "beta", "fixef", "u", "y", "mu", "offset", "Gp", "Tp", "n", "N", "p", "q", "sigma")) {
  x <- lme4::getME(mixed, name) #> x is vector
}
for (name in c("X", "RX", "RZX")) x <- lme4::getME(mixed, name) #> x is matrix
for (name in c("Z", "Zt", "Lambda", "Lambdat", "A", "L")) x <- lme4::getME(mixed, name) #> x is object
=== further estimators
design <- survey::svydesign(~1, weights = ~wt, data = mtcars)
weighted <- survey::svyglm(mpg ~ hp, design)
x <- predict(weighted, newdata = mtcars, type = "response", se.fit = TRUE) #> x is vector
x <- predict(weighted, mtcars, se.fit = FALSE) #> x is vector
x <- as.data.frame(predict(weighted, mtcars))
x <- as.data.frame(predict(weighted, mtcars, type = "response", se.fit = TRUE))
both <- mgcv::gamm(mpg ~ s(hp, k = 4), random = list(cyl = ~1), data = mtcars)
x <- residuals(both$lme, type = "normalized")
x <- predict(both$gam, mtcars, se.fit = TRUE) #> x is list
x <- summary(both$gam)
curve <- minpack.lm::nlsLM(mpg ~ a * wt^b, mtcars, start = list(a = 30, b = -1), control = minpack.lm::nls.lm.control())
x <- summary(curve)$coefficients #> x is matrix
x <- coef(curve) #> x is vector
set.seed(1)
tree <- ape::rtree(8)
traits <- data.frame(y = rnorm(8), z = rnorm(8), row.names = tree$tip.label)
x <- summary(phylolm::phylolm(y ~ z, traits, tree))$coefficients #> x is matrix
x <- coef(qgam::qgam(dist ~ s(speed, k = 4), cars, 0.5, lsig = 1)) #> x is vector
x <- MCMCglmm::MCMCglmm(dist ~ speed, data = cars, nitt = 60, burnin = 10, thin = 1, verbose = FALSE)$Sol #> x is matrix
x <- MCMCglmm::posterior.mode(x)
line <- lm(mpg ~ wt * hp, mtcars)
x <- arm::sim(line, 5) #> x is object
x <- arm::invlogit(1:3) #> x is vector
x <- coef(arm::bayesglm(am ~ wt, binomial, mtcars)) #> x is vector
x <- effsize::cohen.d(len ~ supp, data = ToothGrowth) #> x is object
x <- jtools::summ(line) #> x is object
x <- mediation::mediate(lm(hp ~ wt, mtcars), lm(mpg ~ wt + hp, mtcars), treat = "wt", mediator = "hp", sims = 5) #> x is object
=== numeric helpers
x <- splines::splineDesign(1:10, 4:7) #> x is matrix
x <- sp::point.in.polygon(1, 1, c(0, 2, 2, 0), c(0, 0, 2, 2)) #> x is vector
x <- sp::spDistsN1(as.matrix(cars), c(0, 0)) #> x is vector
x <- sp::CRS()
x <- fields::rdist(cars[1:3, ]) #> x is matrix
x <- fields::tim.colors(3)
x <- RcppRoll::roll_mean(cars$dist, 3) #> x is vector
x <- Metrics::rmse(1:3, 2:4) #> x is vector
x <- corrplot::cor.mtest(cars)$p #> x is matrix
x <- datawizard::standardize(iris, select = "Sepal.Width") #> x is dataset(Sepal.Length, Sepal.Width, Petal.Length, Petal.Width, Species)
x <- datawizard::center(cars, append = TRUE)
x <- datawizard::normalize(cars$dist) #> x is vector
x <- datawizard::rescale(dplyr::group_by(mtcars, cyl))
=== plots and their layouts
library(dplyr)
library(ggplot2)
x <- summarise_at(mtcars, vars(mpg:disp), mean) #> x is dataset(mpg, cyl, disp)
p <- ggplot(mtcars, aes(wt, mpg)) + facet_wrap(vars(cyl)) + ggpmisc::stat_poly_line() + jtools::theme_apa()
p <- p + MetBrewer::scale_color_met_d("Egypt")
x <- MetBrewer::met.brewer("Egypt", 3) #> x is vector
x <- ggalluvial::geom_stratum()
x <- ggcorrplot::ggcorrplot(cor(cars), p.mat = ggcorrplot::cor_pmat(cars)) #> x is object
x <- interactions::interact_plot(lm(mpg ~ wt * hp, mtcars), pred = wt, modx = hp) #> x is object
x <- jtools::effect_plot(lm(mpg ~ wt, mtcars), pred = wt) #> x is object
x <- gtable::gtable_add_rows(gtable::gtable(), grid::unit(1, "cm"))$layout #> x is dataset(t, l, b, r, z, clip, name)
x <- patchwork::patchworkGrob(patchwork::wrap_plots(ggplot(), ggplot())) #> x is object
=== a matrix whose margins have labels and no names
m <- matrix(1:4, 2, dimnames = list(c("a", "b"), NULL))
x <- reshape2::melt(m) #> x is dataset(Var1, Var2, value)
m <- matrix(1:4, 2)
colnames(m) <- c("a", "b")
x <- reshape2::melt(m) #> x is dataset(Var1, Var2, value)
x <- as.data.frame(as.table(m)) #> x is dataset(Var1, Var2, Freq)
names(dimnames(m)) <- c("u", "v")
x <- reshape2::melt(m)
x <- as.data.frame(as.table(matrix(0, 0, 2, dimnames = list(NULL, c("a", "b")))))
=== draws and spatial classes
set.seed(1)
draws <- matrix(rnorm(400, -1, 0.1), 100, dimnames = list(NULL, letters[1:4]))
x <- loo::relative_eff(exp(draws), chain_id = rep(1:2, 50)) #> x is vector
x <- loo::loo(draws, r_eff = x) #> x is object
x <- loo::waic(draws) #> x is object
x <- bayesplot::ppc_dens_overlay(draws[1, ], draws[2:5, ]) #> x is object
x <- bayesplot::mcmc_areas(draws) #> x is object
x <- sp::SpatialPointsDataFrame(cars, cars) #> x is object
x <- sp::SpatialPolygons(list(sp::Polygons(list(sp::Polygon(cbind(c(0, 1, 1, 0), c(0, 0, 1, 0)))), "a"))) #> x is object
x <- emmeans::lsmeans(lm(len ~ supp, ToothGrowth), ~supp) #> x is object
