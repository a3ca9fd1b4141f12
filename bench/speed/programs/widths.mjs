// Tables, lists and vectors with many columns, members or items.
import { COIN, csv, each, listed, script } from './text.mjs';

const WIDTH = 2000;

/** The same lines on a table `d` that gets wider. `some` names a tenth of its columns. */
const onWide =
  (...lines) =>
  (scale) => ({
    ...script('d <- read.csv("wide.csv")', `some <- paste0("c", 1:${(WIDTH / 10) * scale})`, ...lines),
    'wide.csv': csv(WIDTH * scale),
  });

/** A table that gets wider, and a line for every fifth of its columns. */
const linePerColumn = (start, line) => (scale) => onWide(start, each((WIDTH / 5) * scale, line))(scale);

/** One call with an argument for every fifth of a table's columns. */
const argumentPerColumn =
  (start, ...calls) =>
  (scale) =>
    onWide(start, ...calls.map(([head, arg]) => `r <- ${head}${listed((WIDTH / 5) * scale, arg)})`))(scale);

const DPLYR = 'library(dplyr); library(tidyr); library(purrr); library(tibble)';
const DATA_TABLE = 'library(data.table); setDT(d)';
const results = (...calls) => calls.map((call) => `r <- ${call}`);

export const WIDTHS = {
  wide: onWide(
    'library(dplyr)',
    each(20, (i) => `d <- d |> mutate(n${i} = c${i} + 1) |> filter(c1 > 0)\nif (${COIN}) d$c${i} <- NULL`),
    'e <- merge(d, d, by = "c100")',
    'result <- bind_rows(e, e)',
  ),
  'wide indexing': onWide(
    ...results('d[, -1]', 'd[some]', 'd[, !names(d) %in% some]', 'subset(d, c1 > 0, -c(c1:c9))', 'rev(d)'),
    ...results('d[sapply(d, is.numeric)]', 'unlist(d[1, ])', 'as.matrix(d)[, some]', 'setNames(d, toupper(names(d)))'),
    'e <- d; e[some] <- lapply(e[some], as.character); e[] <- lapply(e, factor); e[is.na(e)] <- 0; e[some] <- NULL',
    'l <- as.list(d); l[some] <- 1; r <- modifyList(l, l); l[some] <- NULL; r <- do.call(data.frame, l)',
    'for (name in names(d)) d[[name]] <- as.numeric(d[[name]])',
  ),
  'wide base verbs': onWide(
    ...results('merge(d, d)', 'merge(d, d, by = some)', 'rbind(d, d)', 'rbind(d, as.list(d))', 'data.frame(d, d)'),
    ...results('aggregate(. ~ c1, d, mean)', 'transform(d, a = c1)', 'within(d, a <- c1)', 'split(d, d$c1)', 'cor(d)'),
    ...results('reshape(d, direction = "long", varying = list(some), v.names = "v")', 'lm(c1 ~ ., d)', 'summary(d)'),
    ...results('Map(`+`, d, d)', 'apply(d, 2, mean)', 'expand.grid(d)', 'model.matrix(~ ., d)', 'prcomp(d)', 't(d)'),
  ),
  'wide selections': onWide(
    DPLYR,
    ...results('select(d, -all_of(some))', 'select(d, matches("1$"), everything())', 'rename_with(d, toupper)'),
    ...results('relocate(d, starts_with("c1"), .after = starts_with("c2"))', 'select(d, where(is.numeric))'),
    ...results('mutate(d, across(everything(), list(a = log, b = exp)))', 'mutate_all(d, as.character)'),
    ...results('mutate(d, across(where(~ sd(.x) > 0), as.character))', 'summarise(d, across(everything(), mean))'),
    'g <- group_by(d, across(everything()))',
    ...results('select(g, c1)', 'rename(g, a = c1)', 'ungroup(g, everything())', 'mutate(g, a = 1, .keep = "none")'),
    ...results('count(g)', 'nest(g)', 'distinct(d, across(everything()))', 'janitor::clean_names(d)'),
  ),
  'wide joins and pivots': onWide(
    DPLYR,
    ...results('left_join(d, d)', 'full_join(d, d, by = some)', 'bind_cols(d, d)', 'bind_cols(d, read.csv(path))'),
    ...results('pivot_longer(d, -c0)', 'pivot_longer(d, -c0, names_to = c(".value", "n"), names_sep = "1")'),
    ...results('pivot_wider(d, names_from = c1, values_from = c2)', 'unite(d, "all", everything())', 'gather(d)'),
    ...results('unnest(nest(d, data = -c0), data)', 'unnest(d, everything())', 'add_row(d, d)', 'complete(d, c1)'),
    ...results('map_dfr(1:3, ~ d)', 'reshape2::melt(d, "c0")', 'plyr::join(d, d)', 'plyr::rbind.fill(d, d)'),
  ),
  'wide data.table': onWide(
    DATA_TABLE,
    ...results('d[, lapply(.SD, mean), by = c1]', 'd[d, on = some]', 'd[, ..some]', 'd[, !..some]', 'd[, .N, some]'),
    ...results('melt(d, id.vars = some)', 'rbindlist(list(d, d), fill = TRUE)', 'merge(d, d, by = "c1")'),
    'd[, (some) := lapply(.SD, as.character), .SDcols = some]; setcolorder(d, rev(some))',
    'setnames(d, some, toupper(some)); d[, toupper(some) := NULL]',
  ),
  'wide files': (scale) => ({
    ...onWide(
      ...results('readr::read_csv("wide.csv")', 'data.table::fread("wide.csv", drop = some)', 'read.csv("same.csv")'),
      ...results('readr::read_csv("same.csv")', 'read.csv("wide.csv", colClasses = setNames(toupper(some), some))'),
      'write.csv(d, "a.csv"); r <- readr::read_csv("a.csv"); saveRDS(d, "a.rds"); r <- readRDS("a.rds")',
      'haven::write_dta(d, "a.dta"); r <- haven::read_dta("a.dta"); writexl::write_xlsx(d, "a.xlsx")',
      ...results('openxlsx::read.xlsx("a.xlsx")', 'readxl::read_excel("a.xlsx")'),
    )(scale),
    'same.csv': `"a b", ${listed(WIDTH * scale, () => 'x')}\n1, ${listed(WIDTH * scale, () => '1')}`,
  }),
  'a write per column': linePerColumn('', (i) => `d$c${i}[d$c${i} < 0] <- NA`),
  'a mutate per column': linePerColumn(DPLYR, (i) => `d <- mutate(d, n${i} = c${i} + 1)`),
  'a := per column': linePerColumn(DATA_TABLE, (i) => `d[, n${i} := c${i} + 1]`),
  'a copy per column': linePerColumn('', (i) => `d${i} <- d[d$c${i} > 0, ]`),
  'a mistake per column': linePerColumn('', (i) => `x <- d[, "k${i}"]`),
  'an argument per column': argumentPerColumn(
    DPLYR,
    ['select(d, ', (i) => `-c${i}`],
    ['rename(d, ', (i) => `n${i} = c${i}`],
    ['mutate(d, ', (i) => `n${i} = c${i}`],
    ['summarise(d, ', (i) => `n${i} = mean(c${i})`],
    ['transform(d, ', (i) => `n${i} = c${i}`],
  ),
  'many arguments': (scale) =>
    script(
      DPLYR,
      ...['data.frame', 'tibble', 'lst', 'c', 'cbind', 'paste'].map(
        (name) => `r <- ${name}(${listed(400 * scale, (i) => `a${i} = ${i}`)})`,
      ),
      `r <- data.frame(${listed(400 * scale, (i) => `a${i} = u${i}`)})`,
      `r <- bind_rows(${listed(400 * scale, (i) => `data.frame(a${i} = 1)`)})`,
      `r <- tribble(${listed(400 * scale, (i) => `~a${i}`)}, ${listed(400 * scale, String)})`,
      `r <- case_when(${listed(400 * scale, (i) => `u == ${i} ~ "v${i}"`)})`,
      `r <- switch(u, ${listed(400 * scale, (i) => `k${i} = list(m${i} = 1)`)})`,
    ),
  'column writes': (scale) =>
    script(
      'd <- data.frame(c0 = runif(10))',
      each(1000 * scale, (i) => `d$c${i + 1} <- d$c${i} * 2`),
      'write.csv(d, "out.csv")',
    ),
  'list members': (scale) =>
    script(
      'l <- list()',
      each(500 * scale, (i) => `if (${COIN}) l$m${i} <- list(a${i} = ${i})\nx <- l[[key]]`),
    ),
  'growing vectors': (scale) =>
    script(
      'v <- c(); l <- list()',
      each(500 * scale, (i) => `v <- c(v, n${i} = "s${i}")\nl <- c(l, ${i})`),
    ),
  dput: (scale) => {
    const column = (c) => `v${c} = c(${listed(2000 * scale, (i) => (i * 7 + c) % 1000)})`;
    return script(
      `result <- structure(list(${listed(10, column)}), class = "data.frame", row.names = c(NA, -${2000 * scale}L))`,
    );
  },
  'factor levels': (scale) =>
    script(
      `codes <- c(${listed(200 * scale, (i) => `"k${i}"`)})`,
      'd <- data.frame(f = factor(u, levels = codes))',
      each(200 * scale, (i) => `d <- d[d$f != "k${i}" & d$f %in% codes, , drop = FALSE]`),
    ),
  'long formula': (scale) =>
    onWide(
      `fit <- lm(c0 ~ ${each(200 * scale, (i) => `c${i + 1}`, ' + ')}, d)`,
      ...results('coef(summary(fit))', 'update(fit, . ~ . - c1)', 'predict(fit, d)', 'lm(reformulate(some, "c0"), d)'),
    )(scale),
};
