/** Base R. For `wide`, `stored` and `filled`, see assumptions.ts. */
import { type Grammar, lines, type Rules } from './grammar.js';

const PRELUDE = {
  n1: '2',
  n2: 'sample(3, 1)',
  v1: 'c(1, 2, 3)',
  v2: 'runif(sample(2:4, 1))',
  s1: '"a"',
  l1: 'list(a = 1, b = "s")',
  l2: 'list()',
  m1: 'matrix(1:6, 2)',
  d1: 'data.frame(a = 1:3, b = c("p", "q", "p"))',
  d2: 'data.frame(a = c(2, 3), k = c(TRUE, FALSE))',
  x1: 'NULL',
  x2: '1',
  e1: 'new.env()',
  f1: 'function(p = NULL, ...) p',
  // An identity that the analysis cannot see through.
  u1: 'function(p) unserialize(serialize(p, NULL))',
  g1: 'function(p, ...) UseMethod("g1")',
  'g1.default': 'function(p, ...) p',
};

const RULES: Rules = {
  N: ['n1', 'n2'],
  V: ['v1', 'v2'],
  L: ['l1', 'l2'],
  D: ['d1', 'd2'],
  X: ['x1', 'x2'],
  holder: ['l1', 'l2', 'd1', 'd2', 'x1', 'x2'],
  name: ['a', 'b', 'ab', 'k'],
  coin: ['runif(1) < 0.5'],
  index: lines(
    `1 ¦ 2 ¦ -1 ¦ 1:2 ¦ TRUE ¦ 0 ¦ c(TRUE, FALSE) ¦ sample(2, 1) ¦ c(1, 1) ¦ integer(0) ¦ seq_len(sample(0:2, 1)) ¦ <coin>`,
  ),
  key: lines(`"a" ¦ "b" ¦ 1 ¦ s1 ¦ sample(c("a", "k"), 1) ¦ paste0("a", sample(2, 1)) ¦ 2`),
  number: lines(`
    1 ¦ 0 ¦ 3L ¦ <N> ¦ sample(3, 1) ¦ <number> + <number> ¦ <number> * 2 ¦ -<number> ¦ <number> %% 2 ¦ length(<any>) ¦ NROW(<any>)
    nrow(<frame>) ¦ ncol(<frame>) ¦ ncol(<matrix>) ¦ sum(<vector>) ¦ mean(<vector>) ¦ max(<vector>, 0) ¦ nchar(<string>) ¦ (<vector>)[1]
    (if (<test>) <number> else <number>) ¦ sum(<logical>)`),
  string: lines(`
    "a" ¦ "b" ¦ s1 ¦ sample(c("a", "b"), 1) ¦ paste0(<string>, <number>) ¦ toupper(<string>) ¦ substr(<string>, 1, 1)
    sprintf("%s_%s", <string>, <string>) ¦ paste(<vector>, collapse = "") ¦ class(<any>)[1] ¦ sub("a", "k", <string>)`),
  test: lines(`
    <coin> ¦ TRUE ¦ FALSE ¦ <coin> ¦ isTRUE(<number> > 1) ¦ !<test> ¦ (<test> && <test>) ¦ (<test> || <test>) ¦ is.null(<X>) ¦ is.list(<X>)
    is.data.frame(<X>) ¦ is.numeric(<X>) ¦ is.character(<X>) ¦ is.matrix(<X>) ¦ is.function(<X>) ¦ inherits(<X>, "data.frame") ¦ is.atomic(<X>)
    (length(<any>) > 1) ¦ identical(<string>, "a") ¦ is.null(<L>$<name>) ¦ (<string> %in% names(<holder>)) ¦ any(<logical>, na.rm = TRUE)`),
  logical: lines(
    `c(TRUE, FALSE) ¦ (<vector> > 1) ¦ is.na(<vector>) ¦ (<vector> %in% <vector>) ¦ !<logical> ¦ duplicated(<vector>)`,
  ),
  vector: lines(`
    <V> ¦ 1:3 ¦ c(a = 1, b = 2) ¦ numeric(0) ¦ c(1, NA) ¦ <V> ¦ <number> ¦ c(<vector>, <vector>) ¦ (<vector>)[<index>] ¦ (<vector> + <vector>)
    seq_len(sample(0:3, 1)) ¦ seq_along(<any>) ¦ rep(<vector>, 2) ¦ rep(<vector>, each = <N>) ¦ rev(<vector>) ¦ sort(<vector>) ¦ unique(<vector>)
    head(<vector>, 2) ¦ tail(<vector>, -1) ¦ cumsum(<vector>) ¦ diff(<vector>) ¦ which(<logical>) ¦ ifelse(<logical>, 1, <number>) ¦ <matrix>[1, ]
    rowSums(<matrix>) ¦ as.vector(<matrix>) ¦ apply(<matrix>, 2, sum) ¦ dim(<frame>) ¦ lengths(<list>) ¦ setdiff(<vector>, <vector>)
    append(<vector>, <vector>) ¦ vapply(<list>, length, 1L) ¦ pmax(<vector>, 1) ¦ round(<vector>) ¦ order(<vector>) ¦ unname(<vector>) ¦ range(<vector>, 0)`),
  matrix: lines(`
    m1 ¦ diag(2) ¦ matrix(0, 2, sample(3, 1)) ¦ m1 ¦ t(<matrix>) ¦ (<matrix> * <number>) ¦ cbind(<vector>, 1) ¦ rbind(a = <vector>, b = 1)
    cbind(<matrix>, 0) ¦ <matrix>[, <index>, drop = FALSE] ¦ crossprod(<matrix>) ¦ outer(<vector>, 1:2) ¦ matrix(<vector>, ncol = 1) ¦ as.matrix(<vector>)`),
  frame: lines(`
    <D> ¦ data.frame(a = 1) ¦ <D> ¦ data.frame(a = <vector>) ¦ data.frame(b = <string>, a = 1:2) ¦ <frame>[<index>, , drop = FALSE] ¦ <frame>[1]
    rbind(<D>, <D>[0, , drop = FALSE]) ¦ cbind(<frame>, <name> = seq_len(1)) ¦ head(<frame>, 2) ¦ unique(<frame>) ¦ transform(<D>, <name> = 1)
    subset(<frame>, <coin>) ¦ merge(<frame>, <frame>) ¦ merge(<D>, <D>, by = 1, all = TRUE) ¦ as.data.frame(<matrix>) ¦ within(<D>, <name> <- 1)
    na.omit(<frame>) ¦ (if (<test>) <frame> else <frame>) ¦ setNames(<frame>[1], <string>) ¦ expand.grid(a = <vector>, b = 1:2)`),
  list: lines(`
    <L> ¦ list() ¦ <L> ¦ list(<any>) ¦ list(a = <any>, ab = <any>) ¦ list(<name> = <any>, <any>) ¦ c(<list>, <list>) ¦ c(<list>, <name> = <number>)
    <list>[<index>] ¦ vector("list", 2) ¦ as.list(<vector>) ¦ as.list(<frame>) ¦ lapply(<list>, <function>) ¦ lapply(<vector>, <function>)
    lapply(<frame>, <function>) ¦ Map(function(p, q) <body>, 1:2, <number>) ¦ rev(<list>) ¦ modifyList(<L>, list(<name> = <any>)) ¦ unname(<list>)
    Filter(Negate(is.null), <list>) ¦ split(<vector>, 1) ¦ append(<list>, list(<any>)) ¦ strsplit(<string>, "")`),
  body: lines(
    `p ¦ p ¦ <any> ¦ list(p) ¦ length(p) ¦ { <X> <<- p; <any> } ¦ if (<test>) p else <any> ¦ { if (is.null(p)) return(<any>); p } ¦ { <statement>; p }`,
  ),
  function: lines(`
    identity ¦ length ¦ list ¦ function(p = NULL, ...) <body> ¦ function(p = <any>, ...) <body> ¦ function(p = 1, ...) if (missing(p)) <any> else p
    function(...) list(...) ¦ (function(q) function(p = NULL, ...) q)(<any>) ¦ local({ q <- <any>; function(p = NULL, ...) { r <- q; q <<- p; r } })`),
  any: lines(`
    <X> ¦ NULL ¦ <X> ¦ <number> ¦ <string> ¦ <vector> ¦ <vector> ¦ <list> ¦ <list> ¦ <frame> ¦ <frame> ¦ <matrix> ¦ <logical> ¦ factor(c("u", "w"))
    <L>$<name> ¦ <D>$<name> ¦ e1$<name> ¦ <list>[<key>] ¦ <frame>[, 1] ¦ (wide <- <frame>)[<index>, ] ¦ <frame>[[1]] ¦ <matrix>[<index>, ] ¦ <matrix>[, <index>]
    names(<any>) ¦ dim(<any>) ¦ c(<any>, <any>) ¦ unlist(<list>) ¦ sapply(<list>, <function>) ¦ sapply(<vector>, <function>) ¦ apply(<matrix>, 1, <function>)
    (<function>)(<any>) ¦ do.call(<function>, list(<any>)) ¦ do.call(c, <list>) ¦ do.call(rbind, lapply(<vector>, function(p) data.frame(p = p)))
    Reduce(function(p, q) <body>, <list>) ¦ mapply(function(p, q) <body>, 1:2, 3:4) ¦ (if (<test>) <any> else <any>) ¦ (if (<test>) <any>)
    switch(<string>, a = <any>, b = <any>) ¦ switch(sample(c("a", "b", "k"), 1), a = , b = <any>) ¦ tryCatch(<risky>, error = function(e) <any>) ¦ try(<risky>, silent = TRUE) ¦ local({ <statement>; <any> })
    (function(n, p) if (n <= 0) p else Recall(n - 1, <body>))(sample(0:4, 1), <any>) ¦ with(<D>, <any>) ¦ g1(<receiver>) ¦ (if (<coin>) <any> else u1(<any>))
    (function(first = NULL, second = 1, ...) list(first, second))(<arguments>) ¦ <hidden> ¦ get("<X>") ¦ table(<vector>)`),
  arguments: lines(`<any> ¦ second = <any>, <any> ¦ sec = <any> ¦ <any>, fi = <any> ¦ , <any> ¦ other = <any>, <any>`),
  // What is done to an unknown value stays clear of the rare cases that assumptions A15 to A23 set aside.
  hidden: lines(`
    u1(<any>) ¦ length(u1(<any>)) ¦ names(u1(<any>)) ¦ dim(u1(<any>)) ¦ list(a = u1(<any>)) ¦ c(u1(<any>), <any>) ¦ u1(<list>)$<name>
    lapply(u1(<list>), <function>) ¦ sapply(u1(<vector>), <function>) ¦ (wide <- u1(<frame>))[<index>, ] ¦ nrow(u1(<frame>)) ¦ (u1(<vector>) + <number>)`),
  receiver: lines(`
    <any> ¦ <frame> ¦ structure(list(a = <any>), class = "k") ¦ structure(list(), class = c("j", "k"))
    structure(list(b = 1), class = sample(c("j", "k"), 1))`),
  method: lines(`
    g1.k <- function(p, ...) <any> ¦ g1.j <- function(p, ...) list(NextMethod()) ¦ g1.data.frame <- function(p, ...) <body>
    g1.numeric <- function(p, ...) <body> ¦ g1.list <- function(p, ...) <body> ¦ g1.matrix <- function(p, ...) <body>`),
  seamObject: lines(
    `<D> ¦ <frame> ¦ <any> ¦ (if (<test>) <frame> else <any>) ¦ (<function>)(<frame>) ¦ f1(<frame>) ¦ g1(<frame>)`,
  ),
  seam: lines(`
    seam <- x1; x1$<name> <- 1 ¦ seam <- x1; x2 <- x1[<index>] ¦ seam <- x1; x2 <- { wide <- x1; x1[1, ] } ¦ seam <- x1; x1[[<key>]] <- 1
    seam <- x1; x2 <- x1[<coin>, , drop = FALSE] ¦ seam <- x1; names(x1)[1] <- "k"`),
  risky: lines(`
    <X>[<index>] ¦ <X>[[<key>]] ¦ <X>$<name> ¦ (wide <- <X>)[<index>, ] ¦ <X>[, <key>] ¦ <X> + 1 ¦ <list>[[<key>]] ¦ <frame>[, <key>] ¦ <frame>[<key>] ¦ <vector>[[<key>]]
    <matrix> %*% <matrix> ¦ <matrix> + <matrix> ¦ <matrix>[<number>, <number>] ¦ rbind((filled <- <any>), <any>) ¦ cbind(<any>, <any>) ¦ as.list(<X>) ¦ rev(<X>)
    as.data.frame(<any>) ¦ head(<X>) ¦ t(<X>) ¦ unique(<X>) ¦ { if (<test>) stop("no"); <any> } ¦ <vector>[1, ] ¦ <X> == 1 ¦ is.na(<X>)`),
  update: lines(`
    <L>$<name> <- <any> ¦ <L>[[<key>]] <- <any> ¦ <L>[[length(<L>) + 1]] <- <any> ¦ <L>[<index>] <- list(<any>) ¦ <V>[<index>] <- <number> ¦ <V>[5] <- 1
    <D>$<name> <- rep(<number>, nrow(<D>))[1] ¦ <D>[[<key>]] <- <string> ¦ <D>[1, 1] <- NA ¦ m1[1, ] <- <number> ¦ m1[<index>] <- 0 ¦ e1$<name> <- <any>
    names(<D>)[1] <- <string> ¦ names(<V>) <- NULL ¦ l2$k$<name> <- <any> ¦ <D>[] <- lapply(<D>, as.character) ¦ <D>$k <- NULL`),
  stored: ['(stored <- <any>)'],
  riskyUpdate: lines(`
    <holder>$<name> <- <stored> ¦ <holder>[[<key>]] <- <stored> ¦ <holder>[<index>] <- <stored> ¦ <holder>[<key>] <- <stored> ¦ <holder>[<index>, <key>] <- <number>
    names(<holder>) <- c("a", "k") ¦ <holder>$<name>[2] <- <number> ¦ dim(<X>) <- NULL ¦ length(<X>) <- 2 ¦ colnames(<X>) <- c("a", "b") ¦ <holder>[4, ] <- NA`),
  assignment: lines(`
    <X> <- <any> ¦ <X> <- <any> ¦ <X> <- <any> ¦ <N> <- <number> ¦ <V> <- <vector> ¦ <L> <- <list> ¦ <D> <- <frame> ¦ m1 <- <matrix> ¦ s1 <- <string>`),
  growth: lines(
    `v1 <- c(v1, <number>) ¦ l2[[length(l2) + 1]] <- <any> ¦ d1 <- rbind(d1, d1[1, , drop = FALSE]) ¦ m1 <- cbind(m1, 0) ¦ x1 <- list(x1) ¦ x2 <- x1; x1 <- <any>`,
  ),
  typeTest: ['is.null', 'is.list', 'is.data.frame', 'is.numeric', 'is.character', 'is.matrix', 'is.atomic'],
  jump: ['if (<test>) break', 'if (<test>) next'],
  statement: lines(`
    <assignment> ¦ <assignment> ¦ <assignment> ¦ <update> ¦ <update> ¦ if (<test>) { <statement> } else { <statement> } ¦ if (<test>) { <statement> }
    for (i in 1:2) { <statement>; <statement> } ¦ for (i in seq_len(sample(0:3, 1))) { <statement>; <jump>; <statement> } ¦ for (<X> in <list>) { <statement> }
    for (s1 in c("a", "k")) { <statement> } ¦ while (runif(1) < 0.6) { <statement>; <jump>; <statement> } ¦ repeat { <statement>; if (<coin>) break }
    try({ <riskyUpdate> }, silent = TRUE) ¦ try({ <statement>; if (<test>) stop("no"); <statement> }, silent = TRUE) ¦ assign("<X>", <any>)
    tryCatch({ <X> <- <risky> }, error = function(e) <X> <<- <any>, finally = { <assignment> })`),
  line: lines(`
    <statement> ¦ <statement> ¦ <statement> ¦ <statement> ¦ <statement> ¦ <statement> ¦ f1 <- <function> ¦ <X> <- f1(<any>) ¦ <X> <- f1() ¦ <X> <- <risky> ¦ <riskyUpdate>
    <X> <- <any> ¦ <X> <- <any> ¦ <X> <- <any> ¦ <X> <- <any>
    f1 <- function(p = NULL, n = sample(0:3, 1), ...) { <statement>; if (n > 0) f1(<any>, n - 1) else <body> }; <X> <- f1(<any>)
    r1 <- function(p, n) if (n > 0) r2(<body>, n - 1) else p; r2 <- function(p, n) if (n > 0) r1(<any>, n - 1) else <body>; <X> <- r1(<any>, sample(0:3, 1))
    while (runif(1) < 0.8) { <growth> } ¦ x1 <- if (<coin>) <any> else <any>; if (<typeTest>(x1)) x2 <- x1 else x2 <- list(x1)
    <method>; <method>; <X> <- g1(<receiver>) ¦ x1 <- <seamObject> ↵ <seam> ¦ x1 <- <frame>; <statement> ↵ <seam>`),
};

export const BASE: Grammar = {
  packages: [],
  prelude: PRELUDE,
  watched: ['n1', 'n2', 'v1', 'v2', 's1', 'l1', 'l2', 'm1', 'd1', 'd2', 'x1', 'x2'],
  rules: RULES,
  depths: [1, 2, 2, 2, 3, 3],
};
