# R: conda
=== rstanarm
library(rstanarm)
fit <- stan_glm(mpg ~ wt, data = mtcars, prior = normal(), chains = 1, iter = 60, refresh = 0) #> fit is model
estimates <- coef(fit)
brief <- summary(fit)
draws <- posterior_predict(fit); draws <- posterior_epred(fit); draws <- posterior_linpred(fit)
limits <- posterior_interval(fit)
criterion <- waic(fit); criterion <- loo(fit)
fit <- stan_lmer(mpg ~ wt + (1 | cyl), mtcars, chains = 1, iter = 30, refresh = 0)
fixed <- fixef(fit) #> fixed is vector
random <- ranef(fit)
fit <- stan_glmer(am ~ wt + (1 | cyl), mtcars, binomial, chains = 1, iter = 30, refresh = 0)
fit <- stan_glm.nb(carb ~ wt, mtcars, chains = 1, iter = 30, refresh = 0)
prior <- student_t(); prior <- cauchy(); prior <- laplace(); prior <- exponential(); prior <- decov()
=== brms, without compiling
library(brms)
priors <- prior(normal(0, 1)) #> priors is dataset
priors <- set_prior("normal(0, 1)"); priors <- prior_string("normal(0, 1)")
priors <- get_prior(mpg ~ wt, mtcars); priors <- default_prior(mpg ~ wt, mtcars)
model <- bf(am ~ wt); model <- brmsformula(am ~ wt)
family <- bernoulli(); family <- negbinomial(); family <- student(); family <- cumulative(); family <- categorical()
family <- Beta(); family <- zero_inflated_poisson(); family <- zero_inflated_negbinomial()
fit <- brm(am | weights(hp) ~ wt + (1 | cyl), mtcars, bernoulli(), empty = TRUE) #> fit is model
brief <- posterior_summary(matrix(rnorm(10), 5))
