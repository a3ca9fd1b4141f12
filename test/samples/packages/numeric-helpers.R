# R: conda
=== mvtnorm
library(mvtnorm)
draws <- rmvnorm(5, c(a = 0, b = 1)) #> draws is matrix
one <- rmvnorm(1, sigma = diag(3), method = "chol")
a <- list(rmvt(2, diag(2), df = 3), dmvnorm(draws), dmvnorm(c(0, 0), log = TRUE), dmvt(draws, df = 2))
b <- list(pmvnorm(upper = c(0, 0), sigma = diag(2)), pmvt(upper = c(0, 0), corr = diag(2)), GenzBretz(), Miwa(), TVPACK())
d <- list(qmvnorm(0.9, sigma = diag(2)), qmvt(0.9, sigma = diag(2), df = 4), qmvnorm(0.9, sigma = 1))
=== countrycode
library(countrycode)
d <- data.frame(name = c("Germany", "France", "Nowhere"))
d$iso <- countrycode(d$name, "country.name", "iso3c") #> d is dataset(name, iso)
number <- countrycode(d$iso, "iso3c", "iso3n", nomatch = NULL) #> number is vector
a <- list(countryname(d$name), countrycode(character(), "iso2c", "continent"), countrycode(factor("DE"), "iso2c", c("cowc", "iso3c")))
fields <- guess_field(c("DEU", "FRA")) #> fields is dataset(code, percent_of_unique_matched)
=== gtools
library(gtools)
pairs <- combinations(4, 2) #> pairs is matrix
a <- list(permutations(2, 2, c("a", "b")), combinations(3, 1, factor(1:3)), combinations(1, 1), permute(1:3), permute(4))
b <- list(mixedsort(c("a10", "a2")), mixedsort(c(b = 2, a = NA), na.last = NA), mixedsort(factor(2:1)), mixedorder(2:1), mixedorder(NULL))
d <- list(quantcut(1:9), quantcut(1:9, 3, labels = FALSE), quantcut(1:9, 2, labels = c("l", "h")), logit(c(a = 0.2)), inv.logit(diag(2)))
e <- list(odd(1:3), even(diag(2)), invalid(NA), stars.pval(c(0.01, 0.5)), rdirichlet(3, 1:2), ddirichlet(c(0.5, 0.5), 1:2))
both <- smartbind(data.frame(a = 1, b = 2), data.frame(c = "x", a = 3)) #> both is dataset(a, b, c); steps create create bind
left <- smartbind(cars, iris[0, ])
=== pracma
library(pracma)
z <- zeros(2, 3) #> z is matrix
a <- list(ones(2), eye(3), eye(0), zeros(2, 0), rand(2, 1), randn(1), linspace(0, 1), linspace(0, 1, 1), logspace(0, 1), logspace(0, 1, 3))
b <- list(repmat(1:2, 2), Reshape(1:4, 2, 2), pinv(z), inv(eye(2)), flipud(z), fliplr(z), blkdiag(z, z), cumtrapz(1:3), detrend(1:5))
d <- list(meshgrid(1:2), size(z), size(z, 1), movavg(1:9, 2), interp1(1:2, 1:2, 1.5), numel(z), ndims(z), Rank(z), Norm(1:2))
e <- list(trapz(1:3), Trace(eye(2)), polyfit(1:3, 1:3), polyval(1:2, 1:3), polyval(1:2, z), isempty(z), erf(1:2), erfc(z), ceil(z))
f <- list(deg2rad(c(a = 90)), rad2deg(z))
=== DescTools
library(DescTools)
x <- c(1, 2, 2, 3, 9, 4, 5, 7)
kept <- Winsorize(x) #> kept is vector
a <- list(Gini(x), Gini(x, conf.level = 0.9, type = "perc"), Skew(x), Kurt(x), CramerV(table(mtcars$am, mtcars$vs), conf.level = 0.9))
b <- list(MeanSE(x), Herfindahl(x), Atkinson(x), Entropy(x), MeanCI(x), MedianCI(x), VarCI(x), BinomCI(1:2, 9), Mode(x), Mode(1:2))
d <- list(PseudoR2(glm(am ~ wt, binomial, mtcars), "all"), Winsorize(cbind(x, x)), Freq(x))
counts <- Freq(c("a", "b")) #> counts is dataset(level, freq, perc, cumfreq, cumperc)
=== newer functions of stringr
library(stringr)
a <- list(str_ilike("ab", "A%"), str_to_camel("a b"), str_to_kebab("a b"), str_to_snake("a b"), str_sub_all("abc", 1:2, 2:3))
b <- invert_match(str_locate_all("a1b", "[0-9]")[[1]])
d <- toeplitz2(1:4, 2, 3)
