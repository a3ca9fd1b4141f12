/** data.table, with changes by reference through aliases, lists and arguments. tables.ts says what `full` and `table` are. */
import { extended, type Grammar, lines } from './grammar.js';
import { TABLE_PRELUDE, TABLE_RULES } from './tables.js';

const RULES = extended(TABLE_RULES, {
  D: ['t1', 't2'],
  start: lines(`
    data.table(<columns>) ¦ data.table(<columns>) ¦ as.data.table(data.frame(<columns>)) ¦ setDT(data.frame(<columns>)) ¦ data.table(<columns>, key = "g")
    as.data.table(u1(data.frame(<columns>)))`),
  lookup: lines(`data.table(<lookupColumns>) ¦ data.table(<lookupColumns>, key = "g")`),
  cells: lines(`
    .N ¦ .I ¦ seq_len(.N) ¦ shift(<column>) ¦ fifelse(<predicate>, 1, 0) ¦ fcase(k, "s", default = "t") ¦ get(s1) ¦ rleid(<key>) ¦ frank(<measure>) ¦ fcoalesce(b, "s")`),
  statistic: lines(`.N ¦ uniqueN(<column>) ¦ first(<column>) ¦ last(<column>) ¦ sum(get(s1)) ¦ nrow(.SD)`),
  rows: lines(`<predicate> ¦ <predicate> ¦ 1 ¦ -1 ¦ .N ¦ 0 ¦ order(-<measure>) ¦ !(k) ¦ (k)`),
  by: lines(`
    by = <key> ¦ by = "<key>" ¦ keyby = <key> ¦ by = .(g, k) ¦ by = c("g", "b") ¦ by = "g,k" ¦ by = .(<fresh> = a > 1) ¦ by = v1 ¦ by = .(is.na(b))
    by = a > 1 ¦ keyby = .(<key>, w = 1 * k) ¦ by = NULL`),
  subset: lines(`v1 ¦ c("a", "<column>") ¦ 1:2 ¦ is.numeric ¦ -"<column>" ¦ !v1 ¦ patterns("^[av]") ¦ a:<column>`),
  item: lines(`<column> ¦ <target> = <statistic> ¦ <statistic> ¦ <target> = <cells> ¦ <cells>`),
  computed: lines(`
    .(<item>) ¦ .(<item>, <item>) ¦ list(<item>, <item>) ¦ .SD ¦ .SD[1] ¦ head(.SD, 1) ¦ lapply(.SD, length) ¦ c(.(n = .N), lapply(.SD, first))
    { w <- <statistic>; .(w, <item>) } ¦ as.list(range(a)) ¦ if (<coin>) .(z = 1) else .(y = "s", a) ¦ mget(v1) ¦ data.frame(z = <statistic>)`),
  chosen: lines(`
    "<column>" ¦ c("a", "<column>") ¦ 1 ¦ -1 ¦ 2:3 ¦ !"<column>" ¦ -c("a", "b") ¦ ..v1 ¦ !..v1 ¦ s1, with = FALSE ¦ -v1, with = FALSE ¦ a:<column>`),
  // Changes that leave a table full.
  change: lines(`
    <fresh> := <cells> ¦ <fresh> := <cells> ¦ <measure> := <numbers> ¦ "<fresh>" := <cells> ¦ (s1) := <numbers> ¦ paste0(s1, "_2") := <cells>
    c("z", "y") := .(<cells>, <cells>) ¦ c("y", "n") := <cells> ¦ \`:=\`(z = <cells>, <measure> = <numbers>) ¦ <fresh> := NULL ¦ c("z", "y") := NULL
    c("z", "y") := tstrsplit(paste0(g, "_s"), "_") ¦ <fresh> := .(as.list(a)) ¦ g := as.character(g) ¦ k := a > 1`),
  holder: lines(`<D> ¦ <D> ¦ <D> ¦ l1$p ¦ l1[[2]]`),
  update: lines(`
    <holder>[, <change>] ¦ <holder>[, <change>] ¦ <holder>[<rows>, <change>] ¦ <holder>[, <change>, by = <key>] ¦ <D>[, <change>][, <change>] ¦ <D>[<rows>][, <change>]
    <D>[, (v1) := lapply(.SD, as.numeric), .SDcols = v1] ¦ <D>[, paste0(v1, "_m") := lapply(.SD, mean), by = <key>, .SDcols = v1] ¦ <D>[<lookup>, <fresh> := i.w, on = "g"]
    set(<holder>, j = "<fresh>", value = <value>) ¦ set(<D>, 1L, "<measure>", 0) ¦ setnames(<holder>, "z", "w", skip_absent = TRUE) ¦ setnames(<D>, c("a", "v"), c("v", "a"))
    setcolorder(<holder>, "<column>") ¦ setkey(<D>, <key>) ¦ setorder(<D>, -<measure>) ¦ setkeyv(<D>, v1) ¦ setDF(<D>); setDT(t1); setDT(t2)
    t1 <- t2 ¦ t2 <- t1 ¦ <D> <- copy(<D>) ¦ l1 <- list(p = <full>, <D>) ¦ l1$p <- <D> ¦ <D> <- <holder> ¦ f1(<holder>) ¦ f1(<full>) ¦ <D> <- f1(<D>)
    lapply(l1, function(p) p[, <change>]) ¦ for (p in l1) p[, <change>] ¦ (<full>)[, <change>] ¦ local(<D>[, <change>])
    <D>$<fresh> <- 1 ¦ <D>[["<fresh>"]] <- "s" ¦ <D>[1, "a"] <- 0 ¦ names(<D>)[names(<D>) == "z"] <- "w"`),
  value: ['1', '"s"', 'NULL'],
  body: lines(`
    p[, <change>] ¦ { p[, <change>]; p } ¦ { p <- copy(p); p[, <change>][] } ¦ { if (<coin>) p[, <change>]; p } ¦ { p <- p[<rows>]; p[, <change>] }
    setcolorder(p, "<column>") ¦ { p$y <- 1; p[, <change>] } ¦ { t2[, <change>]; p }`),
  full: lines(`
    <D> ¦ <D> ¦ <holder> ¦ <full>[<rows>] ¦ <full>[<rows>, ] ¦ copy(<full>) ¦ copy(<full>)[, <change>] ¦ <full>[, <change>] ¦ <full>[] ¦ unique(<full>, by = "<key>")
    rbind(<full>, <full>, fill = TRUE) ¦ head(<full>, 2) ¦ na.omit(<full>) ¦ <full>[!<lookup>, on = "g"] ¦ <full>[, .SD[1], by = <key>] ¦ as.data.table(<full>)
    (if (<test>) <full> else <full>) ¦ setDT(<D>) ¦ identity(<full>) ¦ subset(<full>, k)`),
  table: lines(`
    <full> ¦ <full>[, <computed>] ¦ <full>[<rows>, <computed>] ¦ <full>[, <computed>, <by>] ¦ <full>[<rows>, <computed>, <by>] ¦ <full>[, <statistic>, <by>]
    <full>[, <chosen>] ¦ <full>[, .SD, .SDcols = <subset>] ¦ <full>[, lapply(.SD, first), <by>, .SDcols = <subset>] ¦ <full>[, <column>, <by>]
    <full>[<lookup>, on = "g"] ¦ <lookup>[<full>, on = .(g), nomatch = NULL] ¦ <full>[<lookup>, on = c(b = "g")] ¦ <full>[<lookup>, <computed>, on = "g", by = .EACHI]
    <full>[<lookup>, .(a, i.w, g), on = "g"] ¦ <full>["u", on = "g"] ¦ <full>[.("u", TRUE), on = .(g, k)] ¦ <full>[<D>, on = .(a >= v), mult = "first"]
    merge(<full>, <lookup>, by = "g", all = <flag>) ¦ merge(<full>, <lookup>) ¦ merge(<full>, <lookup>, by.x = "b", by.y = "g", all.x = TRUE)
    melt(<full>, id.vars = "<key>", measure.vars = v1) ¦ melt(<full>, measure.vars = c("a", "v"), variable.name = "<fresh>", variable.factor = <flag>)
    melt(<full>, id.vars = c("b", "g", "k")) ¦ melt(<full>, measure.vars = list("a", "v"), value.name = c("z", "y"))
    dcast(<full>, k ~ <column>, value.var = "v", fun.aggregate = length) ¦ dcast(<full>, k ~ g, value.var = v1, fun.aggregate = sum)
    dcast(<full>, g ~ k, value.var = "a", fun.aggregate = sum) ¦ dcast(<full>, g + b ~ ., value.var = v1, fun.aggregate = length)
    rbindlist(list(<table>, <table>), fill = TRUE, idcol = <flag>) ¦ rbindlist(lapply(v1, function(s1) <table>)) ¦ cbind(<table>, <target> = 1) ¦ CJ(a = 1:2, v1)
    <table>[1] ¦ <table>[, 1] ¦ unique(<table>) ¦ setnames(copy(<table>), 1, "<target>") ¦ setnames(copy(<table>), toupper) ¦ copy(<full>)[, <column> := NULL]
    copy(<table>)[, <target> := 1] ¦ copy(<full>)[<rows>, <column> := <cells>] ¦ copy(<full>)[, <column> := <cells>] ¦ fsetdiff(t1, t1[1]) ¦ transform(<full>, <target> = a)`),
  flag: ['TRUE', 'FALSE'],
  any: lines(`
    <full>[, <column>] ¦ <full>[<rows>, <cells>] ¦ <full>[, <statistic>] ¦ <full>[<predicate>, which = TRUE] ¦ key(<full>) ¦ split(<full>, by = "<key>")
    setDF(copy(<table>)) ¦ as.data.frame(<table>) ¦ <full>[, c(a, v)] ¦ <full>[, table(<key>)]`),
  // Columns may be missing in the last one, which puts the reported errors to the test.
  line: lines(`
    <update> ¦ <update> ¦ <update> ¦ <update> ¦ x1 <- <table> ↵ seam <- x1; x2 <- x1[1]
    x1 <- <table> ↵ x2 <- x1[, <chosen>] ¦ x1 <- <table> ↵ x2 <- x1[, .N, <by>]`),
});

export const DATA_TABLE: Grammar = {
  packages: ['data.table'],
  opening: ['library(data.table)'],
  prelude: { ...TABLE_PRELUDE, t1: '<start>', t2: '<second>', l1: 'list(p = <D>, <second>)', f1: 'function(p) <body>' },
  watched: ['t1', 't2', 'l1', 'x1', 'x2'],
  rules: extended(RULES, { second: ['t1', '<start>', 'copy(t1)'] }),
  depths: [1, 2, 2, 3, 3],
};
