// Many scripts.
import { COIN, each, numbered, script } from './text.mjs';

const HELPERS = { 'helpers.R': each(50, (i) => `h${i} <- function(t) { t$h${i} <- t$speed * ${i}; t }`) };

export const PROJECTS = {
  // Every script sources the next one twice, under conditions, so that R runs each only once.
  diamonds: (scale) => ({
    ...script('source("s0.R")', 'result <- d'),
    ...numbered(4 * scale, (i) => `if (${COIN}) source("s${i + 1}.R") else { k <- ${i}; source("s${i + 1}.R") }`),
    [`s${4 * scale}.R`]: 'd <- cars',
  }),
  scripts: (scale) => ({
    ...script(
      each(50 * scale, (i) => `source("s${i}.R")`),
      'result <- d',
    ),
    ...HELPERS,
    ...numbered(50 * scale, (i) => `source("helpers.R")\nd <- h${i % 50}(cars)\nsaveRDS(d, "s${i}.rds")`),
  }),
  'source chain': (scale) => ({
    ...script('d <- cars', 'source("s0.R")'),
    ...numbered(100 * scale, (i) => `v${i} <- d\nsource("s${i + 1}.R")`),
    [`s${100 * scale}.R`]: 'result <- d',
  }),
  'entry scripts': (scale) => ({
    ...HELPERS,
    ...numbered(100 * scale, (i) => `source("helpers.R")\nv${i} <- h${i % 50}(cars)\nwrite.csv(v${i}, "s${i}.csv")`),
  }),
  // Each needs the file of the one that sorts after it.
  'file chain': (scale) => ({
    ...numbered(100 * scale, (i) => `d <- readRDS("f${i + 1}.rds")\nsaveRDS(d[d$speed > ${i}, ], "f${i}.rds")`),
    'start.R': `saveRDS(cars, "f${100 * scale}.rds")`,
  }),
  'inherited variables': (scale) => numbered(100 * scale, (i) => `v${i + 1} <- v${i}[-1, ]\nd <- rbind(d, v${i})`),
};
