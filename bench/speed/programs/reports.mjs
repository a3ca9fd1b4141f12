// Much for `check` and `audit` to report.
import { each, numbered, script } from './text.mjs';

export const REPORTS = {
  'absent files': (scale) =>
    numbered(
      100 * scale,
      (i) => `d <- read.csv("data/in${i}.csv")\nwrite.csv(d, "out${i % 5}/t${i}.csv")\nsaveRDS(d, paste0("p${i}_", u))`,
    ),
  'forgotten packages': (scale) =>
    numbered(100 * scale, (i) => `library(${i % 2 ? 'MASS' : 'dplyr'})\nd <- mutate(cars, k = lost${i})\nstepAIC(d)`),
  'absent columns': (scale) => script(each(300 * scale, (i) => `d${i} <- cars[, c("speed", "dist${i}")]`)),
  'models in a row': (scale) =>
    script(
      'd <- mtcars',
      each(
        100 * scale,
        (i) => `d$wt <- d$wt + ${i}\nm${i} <- lm(mpg ~ wt, d)\nwrite.csv(coef(summary(m${i})), "table${i}.csv")`,
      ),
    ),
  'figures and draws': (scale) =>
    script(
      'set.seed(1)',
      each(100 * scale, (i) => `pdf("figure${i}.pdf"); plot(cars$speed + rnorm(50), cars$dist); dev.off()`),
    ),
};
