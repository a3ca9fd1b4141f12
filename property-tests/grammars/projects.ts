/** Small projects: shipped tables, files that are written and read back, sourced scripts and subfolders. */
import { type Grammar, lines, type Rules } from './grammar.js';

const RULES: Rules = {
  D: ['d1', 'd2'],
  X: ['x1', 'x2'],
  coin: ['runif(1) < 0.5'],
  flag: ['TRUE', 'FALSE'],
  name: ['a', 'b', 'z'],

  heading: lines(`a ¦ b ¦ a ¦ b ¦ z ¦ id ¦ my col ¦ 2020 ¦ "q, r" ¦ "" ¦ NA ¦ é ¦ x-y ¦ if ¦ X`),
  cell: lines(`1 ¦ 2.5 ¦ p ¦ 1 ¦ TRUE ¦ F ¦ NA ¦ "" ¦ "p, q" ¦ "7" ¦ 007 ¦ 2020-01-02 ¦ 1e3 ¦ -4 ¦ it's ¦ #c ¦ 12:30`),
  record: ['1,p,2.5', '<cell>,<cell>,<cell>', '<cell>,<cell>,<cell>', '<cell>,,<cell>'],
  csv: lines(`
    a,b,c ↵ <record> ¦ a,b,<heading> ↵ <record> ↵ <record> ¦ <heading>,<heading>,<heading> ↵ <record> ↵ <record> ↵ <record> ¦ ,a,b ↵ <record> ↵ <record>
    a,<heading> ↵ <cell>,<cell> ↵  ↵ <cell>,<cell> ¦ <heading> ↵ <cell> ↵ <cell> ¦ a,b,<heading> ¦ a,b ↵ r,<cell>,<cell> ↵ s,<cell>,<cell>`),

  shipped: lines(`
    "raw.csv" ¦ "data/raw.csv" ¦ "./data/raw.csv" ¦ file.path("data", "raw.csv") ¦ "data/../raw.csv" ¦ paste0("data/waves/wave", sample(2, 1), ".csv")
    sprintf("data/waves/wave%d.csv", 2L) ¦ s1 ¦ file.path(getwd(), "raw.csv") ¦ list.files("data/waves", full.names = TRUE)[1]`),
  // A name that is computed keeps its folder and its start, so that it overwrites no shipped file.
  output: lines(`
    "out/t.csv" ¦ "out/t.csv" ¦ "./out/t.csv" ¦ file.path("out", "t.csv") ¦ "out/t1.csv" ¦ paste0("out/t", sample(2, 1), ".csv") ¦ "data/raw.csv" ¦ s2`),
  written: ['"out/t.csv"', '"out/t.csv"', '"data/raw.csv"', 's2'],
  reader: ['read.csv', 'read.csv', 'readr::read_csv', 'data.table::fread'],
  baseOptions: lines(`
    header = FALSE ¦ check.names = FALSE ¦ stringsAsFactors = TRUE ¦ nrows = 1 ¦ skip = 1 ¦ colClasses = "character" ¦ na.strings = c("", "p") ¦ row.names = NULL
    row.names = 1 ¦ sep = ";" ¦ comment.char = "#" ¦ blank.lines.skip = FALSE`),
  readrOptions: lines(`
    col_names = FALSE ¦ n_max = 1 ¦ skip = 1 ¦ col_types = readr::cols(.default = "c") ¦ col_select = 1 ¦ na = "p" ¦ id = "file" ¦ name_repair = "minimal"
    col_names = c("i", "j", "k") ¦ comment = "#"`),
  freadOptions: lines(`
    header = TRUE ¦ header = FALSE ¦ nrows = 1 ¦ select = 1 ¦ drop = "a" ¦ data.table = FALSE ¦ check.names = TRUE ¦ colClasses = "character" ¦ stringsAsFactors = TRUE
    fill = TRUE`),
  path: ['<shipped>', '<shipped>', '<written>'],
  read: lines(`
    <reader>(<path>) ¦ <reader>(<path>) ¦ read.csv(<path>, <baseOptions>) ¦ readr::read_csv(<path>, <readrOptions>) ¦ data.table::fread(<path>, <freadOptions>)
    read.table(<path>, sep = ",", header = <flag>, fill = TRUE) ¦ read.delim(<path>) ¦ readRDS("out/t.rds") ¦ f1(<path>)
    do.call(rbind, lapply(list.files("data/waves", full.names = TRUE), <reader>))`),
  frame: lines(`
    <D> ¦ <D> ¦ <read> ¦ <read> ¦ data.frame(a = 1:2, b = c("p", "q")) ¦ data.frame(z = c("1", "2"), k = c(TRUE, NA), f = factor(c("u", "w")))
    data.frame(\`my col\` = c(NA, NA), a = as.Date("2020-01-01"), check.names = FALSE) ¦ data.frame(a = runif(sample(0:2, 1))) ¦ data.frame(b = c("", "p, q", "NA"))
    head(<frame>, 1) ¦ cbind(<frame>, <name> = 1) ¦ (if (<coin>) <frame> else <frame>)`),
  any: lines(`
    <frame> ¦ <read> ¦ <read> ¦ <read> ¦ names(<read>) ¦ dim(<read>) ¦ <read>[[1]] ¦ <D>$<name> ¦ readLines(<path>) ¦ file.exists(<output>) ¦ list.files("<folder>")
    list.files("data", pattern = "csv$", recursive = <flag>) ¦ lapply(list.files("data/waves", full.names = TRUE), <reader>) ¦ <X> ¦ list(a = <any>) ¦ 1:3`),
  folder: ['data', 'data/waves', 'out'],
  write: lines(`
    write.csv(<frame>, <output>) ¦ write.csv(<frame>, <output>, row.names = FALSE) ¦ readr::write_csv(<frame>, <output>) ¦ data.table::fwrite(<frame>, <output>)
    write.table(<frame>, <output>, sep = ",", row.names = <flag>, col.names = <flag>) ¦ write.table(<frame>, <output>, sep = "\\t") ¦ write.csv2(<frame>, <output>)
    data.table::fwrite(<frame>, <output>, append = TRUE) ¦ readr::write_csv(<frame>, <output>, append = TRUE) ¦ write.csv(matrix(1:4, 2), <output>)
    writeLines(c("i,j", "1,p"), <output>) ¦ cat("3,q\\n", file = <output>, append = TRUE) ¦ file.copy(<shipped>, <output>, overwrite = <flag>)
    saveRDS(<frame>, "out/t.rds") ¦ save(<D>, <X>, file = "out/t.RData") ¦ save(list = c("d1", "x2"), file = "out/t.RData")`),
  assignment: lines(
    `<X> <- <any> ¦ <X> <- <any> ¦ <D> <- <frame> ¦ <D>$<name> <- rep(1, nrow(<D>))[1] ¦ s1 <- <shipped>`,
  ),
  plain: lines(`
    <assignment> ¦ <assignment> ¦ <write> ¦ <write> ¦ if (<coin>) { <plain> } ¦ if (file.exists(<output>)) { <plain> } else { <plain> }
    for (s1 in c("raw.csv", "data/raw.csv")) { <plain> } ¦ for (i in seq_len(sample(0:2, 1))) { <plain>; <plain> } ¦ try({ <plain>; <plain> }, silent = TRUE)`),
  script: lines(`"code/step.R" ¦ file.path("code", "step.R") ¦ "code/steps/nested.R"`),
  run: lines(`
    source(<script>) ¦ source(<script>) ¦ if (<coin>) source(<script>) ¦ (function(d1) { source(<script>, local = <flag>); x2 <<- d1 })(<frame>)
    source("data/load.R", chdir = <flag>) ¦ for (p in list.files("code/steps", full.names = TRUE)) source(p) ¦ <X> <- source(<script>)$value
    e1 <- new.env(); sys.source(<script>, e1); <X> <- e1$x1`),
  line: lines(`
    <plain> ¦ <plain> ¦ <assignment> ¦ <write> ↵ <X> <- <reader>(<written>) ¦ <write> ↵ <write> ↵ <X> <- <read> ¦ <run> ¦ <run>
    setwd("data") ↵ <X> <- <reader>("raw.csv") ↵ setwd("..") ¦ save(d1, x1, file = "out/t.RData") ↵ <plain> ↵ load("out/t.RData")
    saveRDS(<any>, "out/any.rds") ↵ <X> <- readRDS("out/any.rds") ¦ x1 <- <any> ↵ seam <- x1; x1$z <- 1 ¦ x1 <- <read> ↵ x2 <- x1[, "<name>"]`),
};

export const PROJECTS: Grammar = {
  packages: ['readr', 'data.table'],
  opening: [
    'dir.create("out")',
    'write.csv(data.frame(i = 1:2, j = "p"), "out/t.csv", row.names = FALSE)',
    'saveRDS(data.frame(r = 1), "out/t.rds")',
  ],
  prelude: {
    s1: '"raw.csv"',
    s2: '"out/t.csv"',
    x1: 'NULL',
    x2: '1',
    d1: 'data.frame(a = 1:3, b = c("p", "q", "p"))',
    d2: '<reader>("data/raw.csv")',
    f1: 'function(p) <reader>(p)',
  },
  watched: ['d1', 'd2', 'x1', 'x2'],
  files: {
    // One name in two folders, so that a path that is resolved from the wrong one shows.
    'raw.csv': '<csv>\n',
    'data/raw.csv': '<csv>\n',
    'data/waves/wave1.csv': 'a,b,c\n<record>\n',
    'data/waves/wave2.csv': 'a,b,c\n<record>\n<record>\n',
    'data/load.R': '<X> <- <reader>("raw.csv")\n',
    'code/step.R': '<plain>\n<assignment>\n',
    'code/steps/nested.R': '<plain>\nsource("code/step.R")\n',
  },
  rules: RULES,
  depths: [1, 2, 2, 3],
};
