/** Edits after which a result is computed as before, and may still differ. */
import { D, type Edit } from './edits.js';

export const FURTHER_EDITS: Readonly<Record<string, Edit>> = {
  // Names that become labels.
  'the title of an axis': {
    code: `${D}«a¦b» <- d$x\nplot(«a¦b», d$y)\nplot(«a¦b», d$y, xlab = "X", ylab = "Y")\nhist(«a¦b», xlab = "X")`,
    gives: 'changed unchanged changed',
    says: /^R makes a label of code that now reads otherwise\n/,
  },
  'the title of an aesthetic': {
    code: `library(ggplot2)\n${D}«k¦j» <- 2\nprint(ggplot(d, aes(x * «k¦j», y)))`,
    gives: 'unsure',
  },
  'the names of bound columns': {
    code: `«d¦e» <- read.csv("d.csv")\n«a¦b» <- 1:5\nwrite.csv(cor(cbind(«a¦b», 5:1)), "a.csv")\nwrite.csv(cbind(«d¦e»$x, 1), "b.csv")\nwrite.csv(rbind(«d¦e», «d¦e»), "c.csv")`,
    gives: 'changed unchanged unchanged',
  },
  'the name of a coefficient in a table, and not in residuals': {
    code: `${D}«a¦b» <- d$x\nm <- lm(y ~ «a¦b», d)\nwrite.csv(as.data.frame(coef(summary(m))), "a.csv")\nd$r <- resid(m)\nwrite.csv(d, "b.csv")`,
    gives: 'unchanged changed unchanged',
  },
  'the call that a summary prints': {
    code: `«d¦e» <- read.csv("d.csv")\nm <- lm(y ~ x, «d¦e»)\nwriteLines(capture.output(summary(m)), "a.txt")\nsink("b.txt"); summary(m); sink()\nsaveRDS(m, "m.rds")\nstargazer::stargazer(m, out = "t.tex")`,
    gives: 'unchanged unsure unsure unchanged unchanged',
  },
  'the call of a helper': {
    code: `«a¦b» <- 1\nf <- function(v) as.character(match.call())[2]\nwriteLines(f(«a¦b»), "o.txt")`,
    gives: 'unsure',
  },

  // What keeps R from getting there.
  'an error before it, and one after it': {
    code: `${D}lm(y ~ z, d)\n«¦log(d$g)\n»lm(y ~ x, d)`,
    gives: 'unchanged changed',
    says: /^R stops before it: /,
  },
  'an error before the writer of its file': {
    code: 'lm(y ~ x, readRDS("d.rds"))\nlm(dist ~ speed, cars)',
    files: { 'clean.R': `${D}«¦log(d$g)\n»saveRDS(d, "d.rds")` },
    gives: 'changed changed unchanged',
  },
  'an exit': { code: `${D}«¦if (d$w[1] > 1) quit()\n»lm(y ~ x, d)`, gives: 'unsure', says: /^R may stop before it/ },
  'an error that is caught, and a check': {
    code: `${D}«¦try(log(d$g)); stopifnot(all(d$x > 0))\n»lm(y ~ x, d)`,
    gives: 'unchanged',
  },
  'an error that both versions have': {
    code: `«d¦e» <- read.csv("d.csv")\nlog(«d¦e»$g)\nlm(y ~ x, «d¦e»)`,
    gives: 'unchanged',
  },

  // State beside the variables.
  'a draw in a formula': {
    code: `set.seed(«1¦2»)\n${D}lm(y ~ sample(x), d)\nlm(y ~ x, d)`,
    gives: 'changed unchanged',
  },
  'jittered points': {
    code: `library(ggplot2)\nset.seed(«1¦2»)\n${D}print(ggplot(d, aes(x, y)) + geom_jitter())`,
    gives: 'changed',
  },
  'a local seed': { code: `${D}d$x <- withr::with_seed(1, rnorm(5))\nlm(y ~ x, d)`, gives: 'unchanged' },
  'the palette': { code: `«¦palette("Set1")\n»${D}plot(d$x, col = 2)\nlm(y ~ x, d)`, gives: 'changed unchanged' },
  'a default scale': {
    code: `library(ggplot2)\n«¦scale_colour_discrete <- scale_colour_grey\n»${D}print(ggplot(d, aes(x, y, colour = g)))\nplot(d$x)`,
    gives: 'changed unchanged',
  },
  'the list of variables': {
    code: `${D}«tmp¦kept» <- 1\nlm(y ~ x, head(d, 3 + length(ls(pattern = "^tmp"))))\nlm(y ~ x, d)`,
    gives: 'unsure unchanged',
    says: /lists the variables/,
  },
  'a folder that is asked for': {
    code: `${D}lm(y ~ x, head(d, 3 + dir.exists("more")))\nlm(y ~ x, head(d, 3 + dir.exists("other")))`,
    files: { 'more/e.csv': '«¦a»' },
    gives: 'unsure unchanged',
  },
  'the size of a file whose path is computed': {
    code: `${D}f <- Sys.getenv("F", readline())\nlm(y ~ x, head(d, file.size(f)))\nlm(y ~ x, head(d, 3 + file.exists(f)))`,
    files: { 'e.csv': '«a¦abc»' },
    gives: 'unsure unchanged',
  },
  'the order of panels': {
    code: `${D}pdf("a.pdf")\n«plot(d$x)\nhist(d$y)¦hist(d$y)\nplot(d$x)»\nplot(d$z)\ndev.off()`,
    gives: 'changed changed unchanged',
    says: /another place in its file/,
  },
  'the name of a sheet': {
    code: `library(openxlsx)\n${D}wb <- createWorkbook()\naddWorksheet(wb, "«a¦b»")\nwriteData(wb, 1, d)\nsaveWorkbook(wb, "o.xlsx")`,
    gives: 'changed',
  },
};
