/** Deep nests of loops, retries, `rm`, `<<-`, recursion and `source()`. `go()` spends fuel, so that R comes to an end. */
import { type Grammar, lines } from './grammar.js';

const FUEL = 'if (go())';

export const CONTROL: Grammar = {
  packages: [],
  opening: ['fuel <- 25', 'go <- function() { fuel <<- fuel - 1; fuel > 0 && runif(1) < 0.8 }'],
  prelude: {
    x1: '<value>',
    x2: '<value>',
    d1: 'data.frame(a = 1:3)',
    e1: 'new.env()',
    f1: 'function(p) { <inner>; <inner>; <value> }',
    f2: 'function(p) { <inner>; <inner>; p }',
  },
  watched: ['x1', 'x2', 'd1'],
  files: { 'one.R': '<line>\n<line>', 'two.R': '<line>\n<line>' },
  depths: [3, 4, 5, 6],
  rules: {
    x: lines('x1 ¦ x2'),
    value: lines('1 ¦ "a" ¦ NULL ¦ list(k = 1) ¦ cars ¦ c(1, 2) ¦ function() 1'),
    read: lines('<value> ¦ get0("<x>") ¦ <x> ¦ list(<x>) ¦ c(<x>, 1) ¦ e1$k ¦ d1'),
    call: lines('f1(<read>) ¦ f2(<read>) ¦ f2(f1(<read>))'),
    inner: lines(`p <- <read> ¦ <x> <<- <read> ¦ <x> <<- p ¦ d1$b <<- 2 ¦ e1$k <- p ¦ ${FUEL} return(p)
      ${FUEL} p <- <call> ¦ ${FUEL} source("one.R") ¦ for (j in 1:2) { <inner>; <inner> }
      while (go()) { <inner>; ${FUEL} next; <inner> } ¦ try({ <inner>; ${FUEL} stop("no"); <inner> }, silent = TRUE)`),
    line: lines(`<x> <- <read> ¦ <x> <- <read> ¦ d1$c <- "z" ¦ d1$b <- NULL ¦ e1$k <- <read> ¦ assign("<x>", <read>)
      { suppressWarnings(rm(x2)); ${FUEL} x1 <- <value>; x2 <- <value> }
      ${FUEL} <x> <- <call> ¦ ${FUEL} source("one.R") ¦ ${FUEL} source("two.R")
      ${FUEL} { <line> } else { <line> } ¦ for (i in 1:2) { <line>; <line> } ¦ while (go()) { <line>; <line> }
      for (i in seq_len(sample(2, 1))) { <line>; ${FUEL} break; <line> }
      repeat { tryCatch({ <line>; ok <- TRUE; ${FUEL} stop("no") }, error = function(e) ok <<- FALSE); if (ok) { <line>; break } }
      tryCatch({ <line> }, finally = { <line> }) ¦ <x> <- lapply(1:2, function(p) { <inner>; <read> })`),
  },
};
