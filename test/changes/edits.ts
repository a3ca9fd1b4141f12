/** One edit each, with what it does to the results. */
export type Files = Readonly<Record<string, string>>;

export interface Edit {
  /** main.R, in which `«old¦new»` is the edit. */
  readonly code: string;
  /** Other files, with edits in the same way. */
  readonly files?: Files;
  /** The statuses, in order. */
  readonly gives: string;
  /** What the causes say, one after another. */
  readonly says?: RegExp;
}

const DATA = 'y,x,z,g,w\n1,2,3,a,1\n2,1,5,b,2\n4,3,1,a,1\n3,7,2,b,3\n5,4,9,a,2\n';
export const D = 'd <- read.csv("d.csv")\n';
const TIDY = `library(dplyr)\n${D}`;
const UNSHIPPED = 'library(dplyr)\nd <- read.csv("absent.csv")\n';
const BOTH = '\nlm(y ~ x, d)\nlm(y ~ z, d)';
const lock = (name: string, from: string, to: string, needs = ''): Files => ({
  'renv.lock': `{"R": {"Version": "4.3.1"}, "Packages": {\n"MASS": {"Version": "7.3", "Requirements": [${needs}]},\n"${name}": {\n"Version": "«${from}¦${to}»"}}}`,
});

export function versionsOf({ code, files }: Edit): [old: Files, current: Files] {
  const all = Object.entries({ 'd.csv': DATA, ...files, 'main.R': code });
  const side = (which: string): Files =>
    Object.fromEntries(
      all
        .map(([name, text]) => [name, text.replace(/«([^¦]*)¦([^»]*)»/g, which)])
        .filter(([, text]) => text !== '') as [string, string][],
    );
  return [side('$1'), side('$2')];
}

export const EDITS: Readonly<Record<string, Edit>> = {
  // What does not count.
  'layout, quotes and pipes': {
    code: `${TIDY}d <- «filter(d, g == 'a')¦d |> # some\n filter((g == "a"))»${BOTH}`,
    gives: 'unchanged unchanged',
  },
  'independent steps that are swapped': {
    code: `${D}«d$x <- d$x + 1\nd$z <- 1¦d$z <- 1\nd$x <- d$x + 1»${BOTH}`,
    gives: 'unchanged unchanged',
  },
  'code that moves into a function': {
    code: `${D}«d <- d[d$x > 1, ]¦keep <- function(t) t[t$x > 1, ]\nd <- keep(d)»${BOTH}`,
    gives: 'unchanged unchanged',
  },
  'code that moves to another script': {
    code: `${D}«m <- lm(y ~ x, d)¦source("fit.R")»`,
    files: { 'fit.R': '«¦m <- lm(y ~ x, d)»' },
    gives: 'unchanged',
  },
  'a variable in a formula that is renamed': {
    code: `${D}«a¦b» <- d$x^2\n«m¦fit» <- lm(y ~ «a¦b» + log(«a¦b»), d)`,
    gives: 'unchanged',
  },
  'a renamed variable among unknown columns': {
    code: `${UNSHIPPED}«a¦b» <- 2\nlm(y ~ x, filter(d, x > «a¦b»))`,
    gives: 'unchanged',
  },
  'renamed parameters': {
    code: `${D}d$x <- sapply(d$x, function(«a¦b») { «t¦u» <- «a¦b» * 2; «t¦u» })${BOTH}`,
    gives: 'unchanged unchanged',
  },
  'a renamed variable in a plot': {
    code: `library(ggplot2)\n${D}«k¦j» <- 2\nggsave("a.png", ggplot(d, aes(x, y)) + geom_point(size = «k¦j»))`,
    gives: 'unchanged unchanged',
  },
  'a file that has moved': {
    code: 'd <- read.csv("«a/e¦b/f».csv")\nlm(y ~ x, d)',
    files: { 'a/e.csv': `«${DATA}¦»`, 'b/f.csv': `«¦${DATA}»` },
    gives: 'unchanged',
  },
  'another column under a condition and in a loop': {
    code: `${D}«¦if (d$w[1] > 1) d$z <- 0\nfor (i in seq_len(d$w[2])) d$z[i] <- i»${BOTH}`,
    gives: 'unchanged changed',
  },
  'another column of one verb': {
    code: `${TIDY}d <- d %>% mutate(x = x + 1, z = z * «2¦3»«¦, v = 1»)${BOTH}`,
    gives: 'unchanged changed',
    says: /^`z` is computed otherwise$/,
  },
  'another summary': {
    code: `${TIDY}d <- d %>% group_by(g) %>% summarise(y = mean(y), x = sum(x), z = «min¦max»(z))${BOTH}`,
    gives: 'unchanged changed',
  },
  'another column of a data.table': {
    code: `library(data.table)\nd <- fread("d.csv")\n«¦d[g == "a", z := 0]»${BOTH}`,
    gives: 'unchanged changed',
  },
  'another member of a list': {
    code: `${D}p <- list(a = 1, b = «2¦3»)\n«¦p$c <- 4\n»lm(y ~ x, d[d$x > p$a, ])\nlm(y ~ x, d[d$x > p$b, ])`,
    gives: 'unchanged changed',
  },
  'a further outcome in a loop': {
    code: `${D}for (v in c("y", «¦"w", »"z")) m <- lm(reformulate("x", v), d)`,
    gives: 'unchanged added unchanged',
  },
  'a further column beside a count of rows': {
    code: `${D}«¦d$v <- 1\n»d$x <- d$x / nrow(d)\nd$z <- d$z / ncol(d)${BOTH}`,
    gives: 'unchanged changed',
  },
  'options that no model reads': {
    code: `«¦options(digits = 3, warn = -1); par(mfrow = c(1, 2))\n»${D}lm(y ~ x, d)`,
    gives: 'unchanged',
  },
  'a package that masks nothing here': { code: `«¦library(MASS)\n»${D}lm(y ~ x, d)`, gives: 'unchanged' },
  'an edit after code that cannot be seen': {
    code: `source("absent.R")\n${D}d <- tidy_up(d)\nlm(y ~ x, d)\nk <- «1¦2»`,
    gives: 'unchanged',
  },
  'no difference, with gaps': {
    code: `source("absent.R")\n«d¦obs» <- tidy_up(raw)\nlm(y ~ x, «d¦obs»)`,
    gives: 'unchanged',
  },
  'a draw before another seed': {
    code: `set.seed(1)\n«¦runif(1)\n»set.seed(2)\n${D}d$x <- rnorm(5)${BOTH}`,
    gives: 'unchanged unchanged',
  },

  // What does.
  'a restriction that is added': {
    code: `${TIDY}d <- d %>% «¦filter(w > 1) %>% »mutate(v = 1)${BOTH}`,
    gives: 'changed changed',
    says: /^a restriction is added\n/,
  },
  'a restriction that is dropped': {
    code: `${D}«d <- subset(d, w > 1)¦»\nlm(y ~ x, d)`,
    gives: 'changed',
    says: /^a restriction is dropped$/,
  },
  'a recode that is dropped': {
    code: `${D}«d$x[d$x > 6] <- NA¦»${BOTH}`,
    gives: 'changed unchanged',
    says: /^a step that sets `x` is dropped$/,
  },
  'a restriction that moves': {
    code: `${D}«d <- d[d$w > 1, ]\n¦»d$x <- d$x - mean(d$x)«¦\nd <- d[d$w > 1, ]»${BOTH}`,
    gives: 'changed unchanged',
    says: /is moved/,
  },
  'the order of operands': { code: `${D}d$x <- «d$x - d$w¦d$w - d$x»${BOTH}`, gives: 'changed unchanged' },
  'the formula': { code: `${D}m <- lm(y ~ x «+¦*» z, d)`, gives: 'changed', says: /^the formula is changed$/ },
  'a formula from text': {
    code: `${D}controls <- c("x"«¦, "z"»)\nlm(as.formula(paste("y ~", paste(controls, collapse = "+"))), d)`,
    gives: 'changed',
    says: /`controls`/,
  },
  weights: { code: `${D}m <- lm(y ~ x, d«¦, weights = w»)`, gives: 'changed', says: /^the weights are added$/ },
  'weights for an offset': { code: `${D}m <- lm(y ~ x, d, «weights¦offset» = w)`, gives: 'changed' },
  clusters: {
    code: `library(fixest)\n${D}m <- feols(y ~ x, d, cluster = ~«g¦w»)`,
    gives: 'changed',
    says: /^the clusters are changed$/,
  },
  'another table': {
    code: `${D}e <- d[d$w > 1, ]\nm <- lm(y ~ x, «d¦e»)`,
    gives: 'changed',
    says: /a restriction now comes before it[^]*the data is changed/,
  },
  'a flag that decides a branch': {
    code: `trim <- «TRUE¦FALSE»\n${D}if (trim) d <- d[d$x < 7, ]\nlm(y ~ x, d)`,
    gives: 'changed',
    says: /`trim` has another value/,
  },
  'the arm of a branch': {
    code: `${D}if (d$w[1] > 1) «d$x <- 0 else NULL¦NULL else d$x <- 0»${BOTH}`,
    gives: 'changed unchanged',
  },
  'the kind of a jump': {
    code: `${D}for (i in seq_len(d$w[4])) { if (d$z[i] > 4) «next¦break»; d$x[i] <- 0 }${BOTH}`,
    gives: 'changed unchanged',
  },
  'the labels of a switch': {
    code: `${D}switch(d$g[1], «a¦b» = d$x <- 1, «b¦a» = d$x <- 2)${BOTH}`,
    gives: 'changed unchanged',
  },
  'a recursion': {
    code: `${D}f <- function(n) if (n < 1) 1 else f(n - 1) «*¦+» n\nd$x <- d$x * f(d$w[4])${BOTH}`,
    gives: 'changed unchanged',
  },
  'the order of columns': {
    code: `${D}«d$a <- 1\nd$b <- 2¦d$b <- 2\nd$a <- 1»\nwrite.csv(d, "o.csv")\nlm(y ~ ., d)\nlm(y ~ a, d)`,
    gives: 'changed changed unchanged',
  },
  'a column that loses its name among unknown ones': {
    code: `${UNSHIPPED}d <- rename(d, q = «w¦z»)${BOTH}`,
    gives: 'unchanged changed',
  },
  'a column that is left out of a file': {
    code: `${TIDY}d <- select(d, -«w¦z»)\nwrite.csv(d, "o.csv")`,
    gives: 'changed',
    says: /^`d` is computed otherwise$/,
  },
  'a name that becomes a value': {
    code: `«a¦b» <- 1\nf <- function(v) deparse(substitute(v))\nwriteLines(f(«a¦b»), "o.txt")`,
    gives: 'changed',
  },
  'a name that becomes a column': { code: '«a¦b» <- 1:2\nwrite.csv(data.frame(«a¦b»), "o.csv")', gives: 'changed' },
  'a coefficient that is asked for by its old name': {
    code: `${D}«a¦b» <- d$x\nm <- lm(d$y ~ «a¦b»)\nsaveRDS(coef(m)["a"], "o.rds")`,
    gives: 'unchanged changed',
  },
  'a package that masks a function': {
    code: `${D}«¦library(dplyr)\n»d$x <- lag(d$x)${BOTH}`,
    gives: 'changed unchanged',
    says: /`lag` now comes from dplyr instead of stats/,
  },
  'the seed': {
    code: `set.seed(«1¦2»)\n${D}d$x <- rnorm(5)${BOTH}`,
    gives: 'changed unchanged',
    says: /^the seed is changed$/,
  },
  'a draw before it': {
    code: `set.seed(1)\n«¦u <- runif(1)\n»${D}d$x <- rnorm(5)${BOTH}`,
    gives: 'changed unchanged',
    says: /^an earlier random draw is added$/,
  },
  'an option of fits': {
    code: `«¦options(contrasts = c("contr.sum", "contr.poly"))\n»${D}lm(y ~ g, d)`,
    gives: 'changed',
    says: /^an option is added$/,
  },
  'a label of a plot': {
    code: `library(ggplot2)\n${D}p <- ggplot(d, aes(x, y)) + geom_point() + labs(x = "«a¦b»")\nggsave("a.png", p)`,
    gives: 'changed changed',
  },
  'a column that a plot does not show': {
    code: `library(ggplot2)\n${D}«¦d$z <- 0\n»ggsave("a.png", ggplot(d, aes(x, y)) + geom_point())`,
    gives: 'unchanged unchanged',
  },
  'the parameters of one device': {
    code: `${D}pdf("a.pdf"); par(cex = «1¦2»); plot(d$x); dev.off()\npdf("b.pdf"); plot(d$x); lines(d$y); dev.off()`,
    gives: 'changed unchanged',
  },
  'a line that is added to a plot': {
    code: `${D}pdf("a.pdf"); plot(d$x); «¦abline(h = 1); »dev.off()`,
    gives: 'changed',
  },
  'a raw column': {
    code: D + BOTH,
    files: { 'd.csv': DATA.replace('9', '«9¦8»') },
    gives: 'unchanged changed',
    says: /^the raw column `z` has other values in `d.csv`$/,
  },
  'a raw row': {
    code: D + BOTH,
    files: { 'd.csv': `${DATA}«¦1,1,1,a,1\n»` },
    gives: 'changed changed',
    says: /^`d.csv` has more rows\n/,
  },
  'line ends of a raw file': {
    code: D + BOTH,
    files: { 'd.csv': DATA.replaceAll('\n', '«¦\r»\n') },
    gives: 'unchanged unchanged',
  },
  "a package's version": {
    code: `${D}lme4::lmer(y ~ x + (1 | g), d)\nlm(y ~ x, d)`,
    files: lock('lme4', '1.1', '1.2'),
    gives: 'changed unchanged',
    says: /^the version of lme4 goes from 1.1 to 1.2$/,
  },

  // What may.
  'a package that another needs': {
    code: `${D}MASS::rlm(y ~ x, d)\nlm(y ~ x, d)`,
    files: lock('lattice', '1', '2', '"lattice"'),
    gives: 'unsure unchanged',
  },
  'another column, through a function without a model': {
    code: `library(mystery)\n${D}d$z <- «1¦2»\nd <- tidy_up(d)\nlm(y ~ x, d)`,
    gives: 'unsure',
    says: /`z`.* through .*`tidy_up`/,
  },
  'a variable that a helper may read': {
    code: `source("absent.R")\ncutoff <- «1¦2»\n${D}lm(y ~ x, tidy_up(d))`,
    gives: 'unsure',
    says: /`cutoff`.* through/,
  },
  'a variable that a script may read': {
    code: `cutoff <- «1¦2»\n${D}source("absent.R")\nlm(y ~ x, d)`,
    gives: 'unsure',
  },
  'computed code': { code: `k <- «1¦2»\n${D}d$x <- eval(parse(text = readline()))\nlm(y ~ x, d)`, gives: 'unsure' },
  'a file whose name is not known': {
    code: 'd <- read.csv(Sys.getenv("F"))\nlm(y ~ x, d)',
    files: { 'e.csv': 'y,x\n«1¦2»,2\n' },
    gives: 'unsure',
  },
  'a file that a function without a model reads': {
    code: 'library(mystery)\nlm(y ~ x, fetch("e.bin"))',
    files: { 'e.bin': '«1¦2»' },
    gives: 'unsure',
    says: /`e.bin` differs/,
  },
  'a file of another format': { code: 'lm(y ~ x, readRDS("e.rds"))', files: { 'e.rds': '«1¦2»' }, gives: 'unsure' },
  'a program that makes the data': {
    code: 'lm(y ~ x, haven::read_dta("built.dta"))',
    files: { 'build.do': 'keep if x > «1¦2»\nsave built' },
    gives: 'unsure',
    says: /`build.do` differs/,
  },
  'an option that is not known': { code: `options(my.option = «1¦2»)\n${D}lm(y ~ x, d)`, gives: 'unsure' },
  'the kind of generator': {
    code: `«¦RNGkind("Wichmann-Hill")\n»set.seed(1)\n${D}d$x <- rnorm(5)${BOTH}`,
    gives: 'unsure unchanged',
  },
  'a call that may draw': {
    code: `library(mystery)\nset.seed(1)\n«¦u <- shake(1)\n»${D}d$x <- rnorm(5)${BOTH}`,
    gives: 'unsure unchanged',
    says: /`shake` may draw/,
  },
  'an error that is caught': {
    code: `${D}k <- 1\ntry({ solve(matrix(d$w[1] - «0¦1»)); k <- 2 })\nlm(y ~ I(x * k), d)`,
    gives: 'unsure',
  },
  'a step on the way that now fails': {
    code: `${D}«k <- 1\n¦»d$z <- k\nlm(y ~ x, d)\nlm(dist ~ speed, cars)`,
    gives: 'unsure changed',
    says: /R stops here/,
  },
  'a package that is no longer attached': {
    code: `«library(splines)\n¦»${D}lm(y ~ ns(x, 2), d)`,
    gives: 'unsure',
  },

  // Which is which.
  'results that swap places': {
    code: `${D}«m <- lm(y ~ x, d)\nm <- lm(y ~ z, d)¦m <- lm(y ~ z, d)\nm <- lm(y ~ x, d)»`,
    gives: 'unchanged unchanged',
  },
  'a result that becomes like its neighbour': {
    code: `${D}lm(y ~ «z¦x», d)\nk <- 1\nlm(y ~ x, d)`,
    gives: 'changed unchanged',
  },
  'a result that now comes after a restriction': {
    code: `${D}«m <- lm(y ~ x, d)\nd <- d[-1, ]¦d <- d[-1, ]\nm <- lm(y ~ x, d)»\nm <- lm(y ~ x, d)`,
    gives: 'changed unchanged',
  },
  'a file that is written in another way': {
    code: `${D}«write.csv(d, "o.csv")¦k <- 1\nreadr::write_csv(d, "o.csv")»`,
    gives: 'changed',
  },
  'another file': { code: `${D}write.csv(d, "«a¦b».csv")`, gives: 'added removed' },
  'calls of a helper': {
    code: `${D}fit <- function(v) lm(reformulate(v, "y"), d)\n«¦c <- fit("w")\n»a <- fit("x")\n«b <- fit("z")¦»`,
    gives: 'added unchanged removed',
  },
  'a first version': { code: `«¦${D}lm(y ~ x, d)»`, gives: 'added' },
};
