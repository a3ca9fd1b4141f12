/**
 * Programs whose values and conditions come from the columns of raw.csv, each variable's from others, so that a lost
 * trace shows. absent.csv and absent.rds hold the same table in R, and are hidden from the analysis.
 */
import { BASE } from './base.js';
import { CONTROL } from './control.js';
import { DATA_TABLE } from './data-table.js';
import { extended, type Grammar, lines, type Rules } from './grammar.js';
import { TIDYVERSE } from './tidyverse.js';

/** The first value of each of `k1` to `k4` is on the other side of 3 from its second. */
export const RAW = `a,v,b,g,k,c1,c2,c3,c4,c5,c6,c7,c8,c9,k1,k2,k3,k4,b1,b2,g1,g2,g3
1,2.5,p_1,u,TRUE,3,1,2,6,4,5,2,1,7,5,1,6,2,p_1,q_2,u,w,w
4,0.5,q_2,w,FALSE,1,5,6,2,3,1,4,6,2,2,6,1,4,r_1,p_1,w,u,u
2,4,p_3,u,TRUE,6,2,1,4,1,3,6,3,5,4,2,5,1,q_2,p_3,w,u,t
6,1,p_1,w,TRUE,2,6,5,1,6,2,1,5,1,1,5,2,6,p_1,r_2,u,w,s
3,7,r_2,w,FALSE,5,3,4,3,2,6,5,2,9,6,3,4,3,q_3,q_2,u,w,r
5,3,q_2,u,FALSE,4,4,3,5,5,4,3,4,3,3,4,3,5,p_2,p_1,w,u,q
`;

const COINS = lines('raw$k1[1] > 3 ¦ raw$k2[1] > 3 ¦ raw$k3[1] > 3');

/** `rules` replace those of the grammar. */
function onRawData(grammar: Grammar, results: Grammar['results'], prelude: Grammar['prelude'], rules: Rules): Grammar {
  return {
    ...grammar,
    opening: ['raw <- read.csv("raw.csv")', ...(grammar.opening ?? [])],
    files: { ...grammar.files, 'raw.csv': RAW },
    prelude: { ...grammar.prelude, ...prelude },
    rules: { ...grammar.rules, coin: COINS, ...rules },
    watched: [],
    results,
  };
}

const partsOf = (variables: string, parts: string): Record<string, string[]> =>
  Object.fromEntries(
    variables.split(' ').map((name) => [name, lines(parts).map((part) => part.replaceAll('@', name))]),
  );

const BASE_LINEAGE = onRawData(
  BASE,
  {
    ...partsOf('n1 n2 v1 v2 s1 m1', '@ ¦ length(@)'),
    ...partsOf('l1 l2 d1 d2 x1 x2', '@ ¦ @$a ¦ @[["b"]] ¦ @$k ¦ @[[1]] ¦ @[[2]] ¦ NROW(@) ¦ names(@)'),
    e1: ['e1$a', 'e1$b'],
  },
  {
    n1: 'raw$c1[1] %% 3 + 1',
    n2: 'raw$c7[1] %% 3 + 1',
    v1: 'raw$c2[1:3]',
    v2: 'raw$c3[raw$k4[1:3] > 3]',
    l1: 'list(a = raw$c4[1], b = raw$b1[1])',
    m1: 'matrix(raw$c5, 2)',
    d1: 'data.frame(a = raw$c6[1:3], b = raw$g1[1:3])',
    d2: 'data.frame(a = raw$c8[1:2], k = raw$k[1:2])',
    x2: 'raw$c9[1]',
  },
  // A condition on the data would never end the loop.
  {
    statement: BASE.rules.statement.map((template) =>
      template.replace('if (<coin>) break', 'if (<coin> || runif(1) < 0.5) break'),
    ),
  },
);

const CONTROL_LINEAGE = onRawData(
  // Each program runs once for each column, so it gets less fuel and depth.
  { ...CONTROL, opening: [...(CONTROL.opening ?? []), 'fuel <- 10'], depths: [2, 3, 4] },
  { ...partsOf('x1 x2', '@'), d1: ['d1$a', 'd1$b', 'd1$c'], e1: ['e1$k'] },
  { d1: 'data.frame(a = raw$c6[1:3])' },
  {
    value: lines('raw$c1[1] ¦ raw$c2[1] ¦ raw$c3 ¦ list(k = raw$c4) ¦ raw$c5[1] ¦ NULL ¦ function() 1'),
    ...extended(
      { line: CONTROL.rules.line, inner: CONTROL.rules.inner },
      {
        line: lines(`if (<coin>) { <line> } ¦ if (<coin>) { <line> } else { <line> } ¦ x2 <- x1; x1 <- <read>
          for (i in 1:2) { if (<coin>) next; <line> } ¦ while (go()) { <line>; if (<coin>) break; <line> }`),
        inner: lines('if (<coin>) return(p) ¦ if (<coin>) { <inner> }'),
      },
    ),
  },
);

const COLUMNS: Rules = {
  columns: lines(`
    a = raw$c1 + 0, b = paste(raw$b1), g = paste(raw$g1), k = raw$c2 > 3, v = raw$c3 / 2
    g = factor(raw$g2), a = raw$c4 + 0, v = raw$c5 / 2, k = raw$c6 > 2, b = paste(raw$b2)`),
  lookupColumns: lines('g = paste(raw$g3), w = raw$c7 + 0 ¦ g = paste(raw$g3), a = raw$c8 + 0, w = raw$c9 + 0'),
};
const OF_TABLE = '@ ¦ @$a ¦ @[["v"]] ¦ @[["b"]] ¦ @[["z"]] ¦ @[["y"]] ¦ @[["w"]] ¦ @[[1]] ¦ NROW(@)';

function ofTables(grammar: Grammar, variables: string, absent: string): Grammar {
  const start = [...grammar.rules.start.filter((template) => template.includes('<columns>')), ...lines(absent)];
  return onRawData(grammar, partsOf(variables, OF_TABLE), {}, { ...COLUMNS, start });
}

/** The ways by which a table's columns travel: lists, callbacks, environments, files, formulas and fits. */
const TRAVEL: Rules = {
  T: ['t1', 't2'],
  name: ['a', 'v', 'z'],
  member: ['p', 'q'],
  start: lines(`
    data.frame(a = raw$c1, v = raw$c2, z = raw$c3, g = raw$g1) ¦ data.frame(a = raw$c4, v = raw$c5, z = raw$c6, g = raw$g2)
    transform(read.csv("absent.csv"), z = c7) ¦ local({ p <- readRDS("absent.rds"); p$z <- p$c8; p })`),
  column: lines(`
    <table>$<name> ¦ <T>[["<name>"]] ¦ <T>[, "<name>"] ¦ <T>[[s1]] ¦ v1 ¦ (<column> + <column>) ¦ with(<table>, <name> * v1)
    as.matrix(<T>[c("a", "v")])[, "v"] ¦ as.list(<table>)$<name> ¦ lapply(<T>[c("a", "v")], rev)$v ¦ f2(<column>) ¦ ave(<column>, <T>$g)
    eval(quote(<name>), <table>) ¦ eval(parse(text = "t1$v")) ¦ get("v1") ¦ getOption("kept", 0) + v1 ¦ sample(<column>) ¦ fitted(<fit>)
    sapply(seq_len(6), function(i) <T>$<name>[i]) ¦ mapply(function(p, q) p - q, <column>, <column>) ¦ unlist(<list>[[1]]["<name>"])
    lapply(<table>, function(p) if (is.numeric(p)) p * v1 else p)$<name> ¦ switch(s1, a = <column>, <column>) ¦ (if (<coin>) <column> else v1)`),
  body: lines(`
    p ¦ transform(p, <name> = <name> + v) ¦ { p$<name> <- <column>; p } ¦ p[order(p$<name>), ] ¦ { v1 <<- p$<name>; p } ¦ { if (<coin>) return(t1); p }
    within(p, <name> <- a * v1) ¦ invisible(p) ¦ { p[["<name>"]] <- rev(p$a); p } ¦ { p[p$a > 2, "<name>"] <- 0; p } ¦ { p[1, ] <- p[2, ]; p }`),
  table: lines(`
    <T> ¦ <T> ¦ l1$<member> ¦ <list>[[1]] ¦ <list>[[2]] ¦ l1[["<member>"]] ¦ <list>[[1 + (<coin>)]] ¦ f1(<table>) ¦ (function(p) <body>)(<table>) ¦ e1$p
    do.call(f1, list(<table>)) ¦ do.call(function(p, q) q, <list>[1:2]) ¦ head(do.call(rbind, lapply(<list>, function(p) p[c("a", "v", "z", "g")])))
    Reduce(function(p, q) { p$<name> <- p$a + q$<name>; p }, <list>) ¦ unsplit(split(<T>, raw$g1), raw$g1) ¦ <table>[order(<column>), ]
    head(do.call(rbind, lapply(split(<table>, <T>$g), function(p) p[rev(seq_len(nrow(p))), ]))) ¦ suppressWarnings(<table>) ¦ as.data.frame(<table>)
    tryCatch({ if (<coin>) stop("no"); <table> }, error = function(e) <table>) ¦ mget(c("t1", "t2"), globalenv())[[2]] ¦ get(paste0("t", 1 + (<coin>)))
    (function(...) list(...)[[2]])(<table>, <table>) ¦ (function(p, q = p) q)(<table>) ¦ g1(structure(list(p = <table>), class = "k"))
    head(merge(<table>, data.frame(g = raw$g3, w = raw$c9), by = "g", all.x = TRUE)) ¦ do.call(data.frame, as.list(<table>)) ¦ source("value.R")$value`),
  list: lines(`
    l1 ¦ l1 ¦ list(<table>, <table>) ¦ list(q = <table>, p = <table>) ¦ rev(<list>) ¦ c(<list>, <list>) ¦ <list>[2:1] ¦ unname(<list>) ¦ <list>[c(<coin>, TRUE)][c(1, 1)]
    setNames(<list>[1:2], c("q", "p")) ¦ lapply(<list>, f1) ¦ lapply(<list>, function(p) <body>) ¦ Map(function(p, q) { p$<name> <- q$a; p }, <list>, <list>)
    append(list(<table>), <list>) ¦ Filter(function(p) p$a[1] > 0, <list>) ¦ lapply(seq_len(raw$k4[1]), function(i) <table>) ¦ sapply(<list>, f1, simplify = FALSE)
    lapply(<list>, function(p, q) { p$<name> <- q; p }, <column>) ¦ Reduce(function(p, q) <body>, <list>, accumulate = TRUE) ¦ modifyList(l1, list(r = <table>))`),
  fit: lines(`
    lm(a ~ <name>, <table>) ¦ lm(a ~ f2(v), <table>) ¦ lm(t1$a ~ f2(t2$<name>)) ¦ lm(<T>[[s1]] ~ <T>[, "z"]) ¦ lm(a ~ v1, <table>, weights = abs(z))
    update(lm(a ~ v, <T>), . ~ . + z) ¦ lm(reformulate(s1, "z"), <table>) ¦ with(<table>, lm(a ~ I(v * v1))) ¦ lm(v1 ~ get(s1), <table>) ¦ do.call(lm, list(a ~ z, <table>))`),
  stored: lines(`
    saveRDS(<table>, "t.rds"); <T> <- readRDS("t.rds") ¦ saveRDS(<list>, "l.rds"); <T> <- readRDS("l.rds")[[2]]
    write.csv(<table>, "t.csv", row.names = FALSE); <T> <- read.csv("t.csv") ¦ save(t1, l1, file = "t.RData"); <statement>; load("t.RData")
    write.csv(<T>[c("a", "v", "z", "g")], "t.csv", row.names = FALSE); <T> <- read.csv("t.csv", col.names = c("v", "z", "a", "g"))
    write.csv(<table>, "t.csv"); file.copy("t.csv", "u.csv", overwrite = TRUE); <T> <- read.csv("u.csv")
    saveRDS(t1, "t.rds"); if (<coin>) saveRDS(t2, "t.rds"); t1 <- readRDS("t.rds")
    write.table(t1[c("a", "v")], "t.txt", row.names = FALSE); write.table(t2[c("v", "z")], "t.txt", append = TRUE, row.names = FALSE, col.names = FALSE); v1 <- read.table("t.txt", TRUE)$a[4:9]`),
  statement: lines(`
    <T> <- <table> ¦ <T> <- <table> ¦ v1 <- <column> ¦ <T>$<name> <- <column> ¦ l1$<member> <- <table> ¦ l1[[2]] <- <table> ¦ l1$<member>$<name> <- <column>
    l1 <- setNames(<list>[1:2], c("p", "q")) ¦ names(l1) <- c("q", "p") ¦ l1[1] <- list(<table>) ¦ l1[[1 + (<coin>)]] <- <table> ¦ e1$p <- <table> ¦ <stored>
    assign(paste0("t", 1 + (<coin>)), <table>) ¦ list2env(list(t1 = <table>), globalenv()) ¦ options(kept = <column>) ¦ x1 <- coef(<fit>)
    if (<coin>) { <statement> } ¦ if (<coin>) eval(quote({ <statement> })) ¦ if (<coin>) source("step.R") ¦ (<coin>) && { <statement>; TRUE }
    for (s1 in c("v", "a")) { <statement> } ¦ for (p in <list>) t2$<name> <- t2$a + p$<name> ¦ for (i in seq_len(raw$k4[1])) { <statement>; <statement> }
    <T>[c("a", "v")] <- lapply(<T>[c("v", "z")], rev) ¦ attach(<table>); v1 <- z; detach() ¦ s1 <- if (<coin>) "a" else "v"
    x1 <- glm(a ~ v, data = <table>)$data$z ¦ x1 <- expand.model.frame(lm(a ~ v, t1), ~z)$z ¦ x1 <- predict(<fit>, <table>) ¦ x1 <- length(split(<table>, <column> > 3))`),
  line: ['<statement>'],
};

const TRAVELS = onRawData(
  {
    packages: [],
    prelude: {},
    files: { 'step.R': 't1$v <- t2$z\n', 'value.R': 't2\n' },
    rules: TRAVEL,
    depths: [2, 2, 3, 3, 4],
  },
  {
    ...partsOf('t1 t2', '@$a ¦ @$v ¦ @$z'),
    l1: lines('l1$p$a ¦ l1$q$v ¦ l1[[1]]$z ¦ l1[[2]]$a'),
    v1: ['v1'],
    x1: ['x1'],
    e1: ['e1$p$a'],
  },
  {
    t1: '<start>',
    t2: '<start>',
    v1: 'raw$c9',
    s1: '"a"',
    x1: 'NULL',
    l1: 'list(p = t1, q = t2)',
    e1: 'list2env(list(p = t2))',
    f1: 'function(p) <body>',
    f2: 'function(p) p * v1',
    g1: 'function(p) UseMethod("g1")',
    'g1.k': 'function(p) p$p',
  },
  {},
);

export const LINEAGE_GRAMMARS = {
  base: BASE_LINEAGE,
  control: CONTROL_LINEAGE,
  travels: TRAVELS,
  tidyverse: ofTables(TIDYVERSE, 'd1 d2 x1 x2', 'read.csv("absent.csv") ¦ readRDS("absent.rds")'),
  'data.table': ofTables(DATA_TABLE, 't1 t2 x1 x2', 'fread("absent.csv") ¦ as.data.table(readRDS("absent.rds"))'),
};
