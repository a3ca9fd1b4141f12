# R: conda
=== model selection
library(MuMIn)
a <- lm(mpg ~ wt + hp, mtcars, na.action = na.fail)
b <- lm(mpg ~ wt, mtcars)
x <- AICc(a) #> x is vector
x <- AICc(a, b) #> x is dataset(df, AICc)
x <- as.data.frame(r.squaredGLMM(a)) #> x is dataset(R2m, R2c)
x <- r.squaredGLMM(glm(carb ~ wt, poisson, mtcars))
x <- r.squaredLR(a)
x <- Weights(c(10, 12))
x <- model.sel(a, b) #> x is dataset
all <- dredge(a) #> all is dataset
x <- dredge(a, evaluate = FALSE) #> x is list
x <- get.models(all, delta < 20) #> x is list
x <- model.avg(all, subset = delta < 20)
=== psychology
x <- pwr::pwr.t.test(d = 0.5, power = 0.8)$power #> x is vector
x <- pwr::pwr.t2n.test(n1 = 20, n2 = 30, d = 0.5)
x <- pwr::pwr.r.test(r = 0.3, n = 50)
x <- pwr::pwr.p.test(h = pwr::ES.h(0.5, 0.3), n = 50)
x <- pwr::pwr.2p.test(h = 0.3, n = 50)
x <- pwr::pwr.anova.test(k = 3, n = 20, f = 0.25)
x <- pwr::pwr.chisq.test(w = 0.3, N = 50, df = 2)
x <- pwr::pwr.f2.test(u = 2, v = 40, f2 = 0.15)
d <- transform(ToothGrowth, id = seq_along(len))
fit <- afex::aov_ez("id", "len", d, between = "supp") #> fit is model
x <- fit$anova_table #> x is dataset
x <- afex::nice(fit) #> x is dataset
x <- afex::aov_car(len ~ supp + Error(id), d)
x <- afex::aov_4(len ~ supp + (1 | id), d)
x <- afex::aov_ez("id", "len", d, between = "supp", return = "nice")
x <- psych::ICC(attitude, lmer = FALSE)$results #> x is dataset
x <- psych::KMO(attitude)$MSAi #> x is vector
x <- psych::cortest.bartlett(cor(attitude), 30) #> x is list
x <- psych::fa.parallel(attitude, n.iter = 2)
=== figures of a sample
x <- data.frame(skew = moments::skewness(cars$dist), se = plotrix::std.error(cars$dist)) #> x is dataset(skew, se)
x <- moments::kurtosis(cars)
x <- plotrix::std.error(as.matrix(cars))
x <- moments::jarque.test(cars$dist)
x <- moments::agostino.test(cars$dist)
x <- moments::anscombe.test(cars$dist)
fit <- aov(weight ~ group, PlantGrowth)
x <- multcompView::multcompLetters4(fit, TukeyHSD(fit)) #> x is list
x <- multcompView::multcompLetters(c("a-b" = 0.01, "a-c" = 0.5, "b-c" = 0.5))
x <- hms::as_hms("10:00:00") #> x is vector
x <- hms::hms(1, 2)
x <- hms::parse_hms("10:00:00")
x <- hms::parse_hm("10:00")
=== predictions as columns
library(modelr)
fit <- lm(dist ~ speed, cars)
x <- add_predictions(cars, fit) #> x is dataset(speed, dist, pred); steps mutate
x <- add_residuals(x, fit, var = "e") #> x is dataset(speed, dist, pred, e)
x <- rmse(fit, cars)
x <- mae(fit, cars)
x <- rsquare(fit, cars)
x <- seq_range(cars$speed, 5)
=== components
library(FactoMineR)
library(factoextra)
fit <- PCA(iris[1:4], graph = FALSE) #> fit is model
x <- fit$eig #> x is matrix
x <- MCA(warpbreaks[2:3], graph = FALSE)$eig
x <- CA(VADeaths, graph = FALSE)$eig
x <- get_pca_ind(fit)$coord
x <- get_pca_var(prcomp(iris[1:4]))$contrib
p <- fviz_eig(fit)
p <- fviz_screeplot(fit)
p <- fviz_contrib(fit, "var")
p <- fviz_cos2(fit, "var")
p <- fviz_pca_ind(fit)
p <- fviz_pca_var(fit)
p <- fviz_pca_biplot(fit)
p <- fviz_cluster(kmeans(cars, 2), cars)
=== vector autoregressions
library(vars)
fit <- VAR(Canada, p = 2) #> fit is model
x <- summary(fit)
x <- residuals(fit) #> x is matrix
x <- fitted(fit)
x <- VARselect(Canada)$selection #> x is vector
x <- irf(fit, boot = FALSE)
x <- fevd(fit)
x <- serial.test(fit)
x <- arch.test(fit)
x <- normality.test(fit)
x <- causality(fit, "e")$Granger
=== places
library(geosphere)
at <- cbind(c(0, 10), c(50, 52))
x <- distHaversine(at, c(1, 51)) #> x is vector
x <- distGeo(at, at)
x <- distCosine(at, at)
x <- distVincentySphere(at, at)
x <- distVincentyEllipsoid(at, c(1, 51))
x <- bearing(at, c(1, 51))
x <- distm(at) #> x is matrix
x <- as.data.frame(destPoint(at, 90, 1000)) #> x is dataset(lon, lat)
x <- midPoint(at, c(1, 51))
x <- rnaturalearth::ne_countries(returnclass = "sf") #> x is dataset
x <- rnaturalearth::ne_countries()
ring <- cbind(c(0, 1, 1, 0), c(0, 0, 1, 0))
x <- sf::st_point(c(1, 2)) #> x is vector
x <- sf::st_linestring(ring) #> x is matrix
x <- sf::st_multipoint(ring)
x <- sf::st_polygon(list(ring))
x <- sf::st_multilinestring(list(ring))
x <- sf::st_multipolygon(list(list(ring)))
x <- sf::st_geometrycollection(list(x))
=== networks and other plots
library(tidygraph)
library(ggraph)
g <- tbl_graph(nodes = data.frame(name = c("a", "b")), edges = data.frame(from = 1, to = 2))
g <- activate(g, edges)
g <- as_tbl_graph(data.frame(from = "a", to = "b"))
h <- g %>% activate(nodes) %>% mutate(k = centrality_degree()) %>% filter(k > 0) %>% arrange(k) %>% rename(n = k) %>% select(n) #> steps none
p <- ggraph(g, "circle") + geom_edge_link() + geom_node_point() + geom_node_text(aes(label = name)) + theme_graph()
p <- p + geom_edge_arc() + geom_edge_fan() + geom_edge_diagonal() + geom_node_label(aes(label = name))
p <- pheatmap::pheatmap(as.matrix(cars), silent = TRUE)
p <- GGally::ggpairs(cars)
p <- GGally::ggcorr(cars)
x <- latex2exp::TeX("$\\alpha$")
x <- wesanderson::wes_palette("Zissou1", 3) #> x is vector
x <- colorspace::lighten("red") #> x is vector
x <- colorspace::darken("red")
x <- colorspace::qualitative_hcl(3)
x <- colorspace::sequential_hcl(3)
x <- colorspace::diverging_hcl(3)
x <- colorspace::rainbow_hcl(3)
p <- ggplot(cars) + colorspace::scale_fill_discrete_qualitative() + colorspace::scale_color_continuous_diverging()
=== matched pairs
library(MatchIt)
d <- lalonde[c("treat", "age", "educ")]
pairs <- matchit(treat ~ age, data = d, caliper = 0.2, ratio = 2)
x <- match.data(pairs) #> x is dataset(treat, age, educ, distance, weights, subclass)
x <- get_matches(pairs)
x <- match.data(pairs, distance = "score")
x <- match.data(matchit(treat ~ age, data = d, replace = TRUE))
x <- match.data(matchit(treat ~ age, data = d, reuse.max = 2))
x <- match.data(matchit(treat ~ age, data = d, distance = "mahalanobis"))
d$later <- 1
x <- match.data(pairs)
=== summaries of draws
library(dplyr)
library(ggdist)
x <- ToothGrowth %>% group_by(supp) %>% median_qi(len) #> x is dataset(supp, len, .lower, .upper, .width, .point, .interval)
x <- mean_qi(ToothGrowth, twice = 2 * len, .width = c(0.5, 0.9)) #> x is dataset(twice, .lower, .upper, .width, .point, .interval)
x <- ToothGrowth %>% group_by(dose, supp) %>% mean_hdci(len)
x <- mode_hdi(ToothGrowth, len)
x <- median_hdi(ToothGrowth, len)
x <- median_qi(ToothGrowth, len, dose)
x <- median_hdci(ToothGrowth, len, na.rm = TRUE)
x <- mean_hdi(cars)
x <- mode_qi(cars$dist) #> x is dataset
x <- mode_hdci(cars, dist, .simple_names = FALSE)
x <- bayestestR::hdi(cars$dist) #> x is dataset
x <- bayestestR::eti(cars$dist)
x <- bayestestR::describe_posterior(cars) #> x is dataset
x <- posterior::as_draws_df(cars) #> x is dataset
x <- posterior::as_draws_matrix(cars) #> x is matrix
y <- posterior::summarise_draws(x)
y <- posterior::summarize_draws(x, "mean")
chain <- coda::as.mcmc(cars$dist) #> chain is vector
x <- as.data.frame(coda::HPDinterval(chain)) #> x is dataset(lower, upper)
chain <- coda::mcmc(as.matrix(cars)) #> chain is matrix
x <- coda::HPDinterval(chain)
x <- coda::effectiveSize(chain)
chains <- coda::mcmc.list(chain, coda::mcmc(as.matrix(cars) + 1))
x <- coda::gelman.diag(coda::as.mcmc.list(chains))$psrf
=== curves, effects and groups
curve <- pROC::roc(mtcars$am, mtcars$wt)
x <- data.frame(s = curve$sensitivities, auc = as.numeric(pROC::auc(curve))) #> x is dataset(s, auc)
x <- pROC::auc(curve) #> x is vector
x <- pROC::ci.auc(mtcars$am, mtcars$wt) #> x is vector
x <- pROC::roc(am ~ wt + hp, mtcars)
x <- pROC::roc(mtcars, am, wt)
x <- pROC::roc.test(curve, pROC::roc(mtcars$am, mtcars$qsec, direction = ">"))
p <- pROC::ggroc(curve)
fit <- lm(dist ~ speed, cars)
x <- effects::effect("speed", fit)
x <- effects::Effect("speed", fit)
x <- effects::allEffects(fit)
x <- truncnorm::rtruncnorm(3, 0, 1) #> x is vector
x <- truncnorm::rtruncnorm(0)
x <- snakecase::to_snake_case("netPay") #> x is vector
x <- units::set_units(cars$dist, m) #> x is vector
x <- units::drop_units(x)
x <- psych::describeBy(cars$dist, cars$speed > 10, mat = TRUE) #> x is dataset(item, group1, vars, n, mean, sd, median, trimmed, mad, min, max, range, skew, kurtosis, se)
x <- psych::describeBy(mtcars[1:2], list(mtcars$gear, mtcars$cyl), mat = TRUE, digits = 2)
x <- psych::describeBy(mtcars[1:2], c("cyl"), mat = TRUE)
x <- psych::describeBy(mtcars, c("cyl", "am"), mat = TRUE)
x <- rstatix::get_anova_table(rstatix::anova_test(ToothGrowth, len ~ supp)) #> x is dataset
