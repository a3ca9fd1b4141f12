/**
 * Programs on which a rule warns, and near ones on which `check` is quiet. R runs each, and the condition beside it then
 * holds: that the result is wrong, or that it is right.
 */
type Case = readonly [code: string, holds: string];

const DOSES = 'd <- data.frame(mg = factor(c("10", "250", "50")), y = 1:3)\n';
const DUE = 'd <- data.frame(due = as.Date(c("2021-03-01", NA)), set = as.Date(c("2021-02-01", "2021-04-01")))\n';
const DPLYR = 'library(dplyr)\n';
const PLANTS = `${DPLYR}r <- PlantGrowth %>% group_by(group) %>% `;
const WOOL = 'r <- warpbreaks %>% group_by(wool) %>% ';
const FIT = 'fit <- lm(dist ~ speed, cars)\n';
const WAVES = `${DPLYR}one <- data.frame(hours = c(30, 40, 35), wage = c(9, 12, 11))
two <- data.frame(hours = c(20, 45, 38), pay = c(7, 15, 12))\n`;
const HALVES = `${DPLYR}a <- filter(mtcars, am == 0)\nb <- filter(mtcars, am == 1)\n`;

export const PITFALLS: Record<string, Record<'warns' | 'quiet', readonly Case[]>> = {
  'factor-codes': {
    warns: [
      [`${DOSES}r <- as.numeric(d$mg)`, 'max(r) == 3'],
      [`${DOSES}r <- dplyr::mutate(d, n = as.integer(mg))$n`, 'max(r) == 3'],
      [`${DOSES}r <- data.table::as.data.table(d)[, sum(as.double(mg))]`, 'r == 6'],
      ['d <- mtcars\nd$cyl <- factor(d$cyl)\nr <- mean(as.numeric(d$cyl))', 'r < 4'],
      [`${DPLYR}r <- mtcars %>% mutate(cyl = as.factor(cyl)) %>% mutate(n = as.numeric(cyl))`, 'max(r$n) == 3'],
    ],
    quiet: [
      [`${DOSES}r <- as.numeric(as.character(d$mg))`, 'max(r) == 250'],
      [`${DOSES}r <- as.numeric(levels(d$mg))[as.integer(d$mg)]`, 'max(r) == 250'],
      ['f <- factor(c(0, 1, 1))\nr <- as.numeric(f) - 1', 'r == c(0, 1, 1)'],
      ['f <- factor(c(2, 1, 3))\nr <- as.numeric(f)', 'r == c(2, 1, 3)'],
      ['r <- as.numeric(factor(mtcars$cyl))', 'r %in% 1:3'],
      ['r <- as.numeric(iris$Species)', 'r %in% 1:3'],
    ],
  },
  'ifelse-drops-class': {
    warns: [
      [`${DUE}r <- ifelse(is.na(d$due), d$set, d$due)`, 'is.numeric(r)'],
      [`${DUE}r <- dplyr::mutate(d, end = ifelse(is.na(due), NA, set))$end`, 'is.numeric(r)'],
      ['r <- ifelse(iris$Sepal.Length > 5, iris$Species, "small")', '"1" %in% r'],
    ],
    quiet: [
      [`${DUE}r <- dplyr::if_else(is.na(d$due), d$set, d$due)`, 'inherits(r, "Date")'],
      [`${DUE}r <- as.Date(ifelse(is.na(d$due), d$set, d$due), origin = "1970-01-01")`, 'inherits(r, "Date")'],
      [`${DUE}r <- ifelse(is.na(d$due), d$set, d$due)\nclass(r) <- "Date"`, 'inherits(r, "Date")'],
      [`${DUE}d$e <- ifelse(is.na(d$due), d$set, d$due)\nd$e <- as.Date(d$e, "1970-01-01")`, 'inherits(d$e, "Date")'],
      ['r <- ifelse(iris$Sepal.Length > 5, as.character(iris$Species), "small")', '"setosa" %in% r'],
    ],
  },
  'mean-of-table': {
    warns: [
      ['r <- mean(tibble::as_tibble(cars)[, "speed"])', 'is.na(r)'],
      ['r <- mean(dplyr::select(cars, speed))', 'is.na(r)'],
      ['r <- mean(lapply(cars, max))', 'is.na(r)'],
      ['r <- mean(iris$Species)', 'is.na(r)'],
    ],
    quiet: [
      ['r <- mean(cars[, "speed"])', '!is.na(r)'],
      ['r <- mean(table(cars$speed))', '!is.na(r)'],
      ['mean.data.frame <- function(x, ...) colMeans(x)\nr <- mean(cars)', '!is.na(r)'],
    ],
  },
  'recycled-comparison': {
    warns: [
      ['r <- dplyr::filter(ToothGrowth, dose == c(0.5, 2))', 'nrow(r) < 40'],
      ['keep <- c(0.5, 2)\nr <- ToothGrowth[ToothGrowth$dose == keep, ]', 'nrow(r) < 40'],
      ['r <- data.table::as.data.table(ToothGrowth)[dose != c(0.5, 2)]', 'nrow(r) > 20'],
      ['r <- subset(subset(ToothGrowth, len > 0), dose == 1:2)', 'nrow(r) < 40'],
    ],
    quiet: [
      ['r <- dplyr::filter(ToothGrowth, dose %in% c(0.5, 2))', 'nrow(r) == 40'],
      ['r <- all(dim(cars) == c(50, 2))', 'r'],
      ['r <- names(cars) == c("speed", "dist")', 'r'],
      ['x <- nrow(cars)\nr <- any(x == c(10, 50))', 'r'],
    ],
  },
  'hidden-column': {
    warns: [
      [`${PLANTS}summarise(weight = mean(weight), s = sd(weight))`, 'is.na(r$s)'],
      [`${PLANTS}summarise(weight = round(mean(weight), 1), s = sd(weight) / sqrt(n()))`, 'is.na(r$s)'],
      [`${PLANTS}summarise(across(weight, mean), s = sd(weight))`, 'is.na(r$s)'],
      [`${PLANTS}mutate(weight = mean(weight), s = sd(weight))`, 'r$s == 0'],
      ['r <- plyr::ddply(PlantGrowth, "group", plyr::summarise, weight = mean(weight), s = sd(weight))', 'is.na(r$s)'],
      ['r <- dplyr::summarise(cars, dist = sum(dist), m = sum(speed * dist) / dist)', 'r$m == sum(cars$speed)'],
    ],
    quiet: [
      [`${PLANTS}summarise(s = sd(weight), weight = mean(weight))`, '!is.na(r$s)'],
      [`${PLANTS}summarise(m = mean(weight), s = sum((weight - m)^2))`, 'r$s > 0'],
      [`${PLANTS}summarise(weight = sum(weight), each = weight / n(), most = max(weight, 50))`, 'r$each < 6'],
      ['r <- data.table::as.data.table(cars)[, .(dist = mean(dist), s = sd(dist))]', '!is.na(r$s)'],
    ],
  },
  'ignored-groups': {
    warns: [
      [`${DPLYR}library(plyr)\n${WOOL}summarise(m = mean(breaks))`, 'nrow(r) == 1'],
      [`${DPLYR}library(plyr)\n${WOOL}mutate(m = mean(breaks))`, 'r$m == r$m[1]'],
    ],
    quiet: [
      [`library(plyr)\n${DPLYR}${WOOL}summarise(m = mean(breaks))`, 'nrow(r) == 2'],
      [`${DPLYR}library(plyr)\n${WOOL}dplyr::summarise(m = mean(breaks))`, 'nrow(r) == 2'],
      [`${DPLYR}library(plyr)\n${WOOL}mutate(m = breaks * 2)`, 'r$m == r$breaks * 2'],
    ],
  },
  'unknown-member': {
    warns: [
      [`${FIT}r <- fit$coeficients`, 'is.null(r)'],
      [`${FIT}r <- fit$r.squared`, 'is.null(r)'],
      [`${FIT}r <- fit[["coef"]]`, 'is.null(r)'],
      [`${FIT}r <- summary(fit)$r.square.adj`, 'is.null(r)'],
      ['r <- t.test(cars$speed)$pvalue', 'is.null(r)'],
    ],
    quiet: [
      [`${FIT}r <- fit$coef`, 'length(r) == 2'],
      [`${FIT}fit$note <- "a"\nr <- fit$note`, 'r == "a"'],
      [`${FIT}r <- is.null(fit$cluster)`, 'r'],
      ['r <- t.test(cars$speed)$stderr', 'r > 0'],
    ],
  },
  'swallowed-argument': {
    warns: [
      ['r <- mean(airquality$Ozone, rm.na = TRUE)', 'is.na(r)'],
      ['r <- sum(airquality$Ozone, na_rm = TRUE)', 'is.na(r)'],
      ['r <- sapply(airquality[1:2], mean, narm = TRUE)', 'is.na(r)'],
      ['r <- dplyr::summarise(airquality, m = mean(Ozone), na.rm = TRUE)', 'is.na(r$m)'],
      ['r <- weighted.mean(1:2, weights = c(1, 9))', 'r == 1.5'],
      ['r <- lm(dist ~ speed, cars, wieghts = cars$speed)', 'is.null(r$weights)'],
      ['r <- lm(am ~ wt, mtcars, family = binomial)', 'class(r) == "lm"'],
      [`${FIT}r <- predict(fit, data = cars[1, ])`, 'length(r) == 50'],
      ['r <- data.frame(a = "x", stringAsFactors = TRUE)', 'ncol(r) == 2'],
      ['r <- paste(1:2, colapse = "")', 'length(r) == 2'],
      ['r <- mean(1, 5)', 'r == 1'],
      ['r <- median(max(cars$speed), max(cars$dist))', 'r == 25'],
    ],
    quiet: [
      ['r <- lm(dist ~ speed, cars, weight = speed)', '!is.null(r$weights)'],
      ['r <- mean(c(1, 2, 3, 4, 100), 0.2)', 'r == 3'],
      ['r <- mean(airquality$Ozone, na = TRUE)', '!is.na(r)'],
      ['r <- t.test(len ~ supp, data = ToothGrowth, var.equal = TRUE)', 'r$parameter == 58'],
      [`${FIT}r <- predict(fit, new = cars[1, ], interval = "confidence")`, 'length(r) == 3'],
      ['r <- dplyr::summarise(cars, groups = 2)', 'r$groups == 2'],
    ],
  },
  'lost-wave': {
    warns: [
      [`${WAVES}r <- lm(wage ~ hours, bind_rows(one, two))`, 'nobs(r) == 3'],
      [`${WAVES}d <- plyr::rbind.fill(one, two)\nd$lw <- log(d$wage)\nr <- glm(lw ~ hours, data = d)`, 'nobs(r) == 3'],
      [`${WAVES}d <- data.table::rbindlist(list(one, two), fill = TRUE)\nr <- lm(hours ~ log(pay), d)`, 'nobs(r) == 3'],
      [`${WAVES}d <- bind_rows(one, two) %>% filter(hours > 0)\nr <- lm(wage ~ hours, d)`, 'nobs(r) == 3'],
    ],
    quiet: [
      [`${WAVES}r <- lm(wage ~ pay, cbind(one, two["pay"]))`, 'nobs(r) == 3'],
      [`${WAVES}r <- lm(wage ~ hours, bind_rows(one, rename(two, wage = pay)))`, 'nobs(r) == 6'],
      [
        `${WAVES}d <- bind_rows(one, two) %>% mutate(wage = coalesce(wage, pay))\nr <- lm(wage ~ hours, d)`,
        'nobs(r) == 6',
      ],
      [`${WAVES}d <- bind_rows(one, two)\nd[is.na(d)] <- 0\nr <- lm(wage ~ hours, d)`, 'nobs(r) == 6'],
      [
        `${WAVES}d <- bind_rows(one, two, .id = "w") %>% filter(w == 1)\nr <- lm(wage ~ hours, d)`,
        'nobs(r) == nrow(d)',
      ],
      [`${WAVES}r <- lm(wage ~ hours, data.table::rbindlist(list(one, two), use.names = FALSE))`, 'nobs(r) == 6'],
    ],
  },
  'accidental-key': {
    warns: [
      [`${HALVES}r <- inner_join(count(a, cyl), count(b, cyl))`, 'nrow(r) < 3'],
      [
        `${HALVES}f <- summarise(group_by(a, cyl), m = mean(mpg))\nr <- merge(f, summarise(group_by(b, cyl), m = mean(hp)))`,
        'nrow(r) == 0',
      ],
      [
        'a <- data.frame(id = 1:2, x = 3:4)\nb <- data.frame(id = 1:2, y = 5:6)\na$s <- a$x / 7\nb$s <- b$y / 11\nr <- merge(a, b)',
        'nrow(r) == 0',
      ],
    ],
    quiet: [
      [`${HALVES}r <- inner_join(count(a, cyl), count(b, cyl), by = "cyl")`, 'nrow(r) == 3'],
      [`${HALVES}r <- inner_join(count(a, cyl), count(b, cyl, name = "m"))`, 'nrow(r) == 3'],
      [`${HALVES}r <- merge(count(a, cyl), count(b, cyl), all = TRUE)`, 'nrow(r) == 6'],
      [
        `${HALVES}r <- merge(transmute(a, cyl, band = floor(hp / 50)), transmute(b, cyl, band = floor(hp / 50)))`,
        'nrow(r) > 0',
      ],
    ],
  },
};
