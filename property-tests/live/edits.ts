/** Random projects, and what a person does to them in an editor. */
import fc from 'fast-check';
import { BASE } from '../grammars/base.js';
import { CONTROL } from '../grammars/control.js';
import { programsOf } from '../programs.js';

export const SCRIPTS = ['1-make.R', '2-use.R', 'helper.R', 'report.Rmd'] as const;
export type ScriptName = (typeof SCRIPTS)[number];

/** Statements that tie scripts together, or make an earlier statement depend on a later one. */
const TIES = [
  't <- read.csv("data.csv")',
  't$b <- t$a * 2',
  't <- data.frame(a = 1:3, z = "x")',
  'write.csv(t, "made.csv", row.names = FALSE)',
  'saveRDS(list(t = t, form = a ~ b), "made.rds")',
  'u <- read.csv("made.csv")',
  'u <- readRDS("made.rds")$t',
  'kept <- u',
  'k <- kept$a',
  'source("helper.R")',
  'if (FALSE) source("helper.R")',
  'widen <- function(d) { d$w <- 1; d }',
  'widen <- function(d) subset(d, a > 1, select = a)',
  't <- widen(t)',
  'u <- widen(cars)',
  'count <- function() n <<- "many"',
  'n <- 1; f <- readRDS("f.rds"); f(); m <- n',
  'if (FALSE) dead <- t$a',
  'library(dplyr)',
  'u <- t %>% mutate(c = a + 1) %>% select(c, a)',
  'u <- arrange(t, a)',
  'library(ggplot2); p <- ggplot(cars, aes(speed, later)) + geom_point(); print(p)',
  'later <- 1',
  'library(data.table); dt <- data.table(a = 1:2)',
  'dt[, later := a]',
  'setkey(t, a)',
  'setDT(t)',
  'l <- list(); for (i in 1:nrow(t)) l[[i]] <- i',
  'e <- new.env(); e$v <- t',
  'e$v <- 2',
  'word <- "hunter2hunter2"',
  'connect(password = word)',
  'mean <- function(x) "mine"',
  'm <- mean(1:3)',
  'u <- cars[speed > 1, 1]',
  'Box <- R6::R6Class("Box", public = list(v = NULL, put = function(x) self$v <- x)); box <- Box$new()',
  'box$put(t); k <- box$v',
  'add <- local({ all <- list(); function(x) all <<- c(all, list(x)) })',
  'k <- add(t)',
  'r <- shiny::reactive(t); shiny::observe(r()$a)',
  'targets::tar_target(made, widen(cars))',
  'attach(t)',
  'rm(list = ls())',
  'stop("here")',
];
const TYPED = ['(', ')', '{', '}', '"', ' +', '$', '\n', '# ', 'x', ' %>%', '1', ' else 2'];
const TABLES = ['a,b\n1,2\n', 'a,q\n1,x\n', 'z\nx\n'];

export type Edit = { readonly script: ScriptName; readonly place: number } & (
  | { readonly kind: 'insert' | 'replace' | 'type'; readonly text: string }
  | { readonly kind: 'delete' | 'erase' }
  | { readonly kind: 'data'; readonly text: string }
);

export interface Step {
  readonly edit: Edit;
  /** Whether the edit goes to a buffer, to the disk, or only to one request. */
  readonly via: 'buffer' | 'disk' | 'request';
  /** Another request comes first, and is cancelled after so many looks at its signal. */
  readonly cancelAfter: number | undefined;
  /** Where the cursor is for `upTo`, between 0 and 1. Without it, the whole project is asked for. */
  readonly cursor: number | undefined;
}

export interface Session {
  readonly files: Readonly<Record<string, string>>;
  readonly steps: readonly Step[];
}

const share = fc.nat(100).map((percent) => percent / 100);

export function sessions(seed: number, count: number, steps: number): Session[] {
  const programs = [BASE, CONTROL].flatMap((grammar) => fc.sample(programsOf(grammar), { seed, numRuns: 8 }));
  const generated = programs.flatMap(({ statements }) => statements);
  const statement = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...TIES) },
    { weight: 1, arbitrary: fc.constantFrom(...generated) },
  );
  const code = (length: number): fc.Arbitrary<string> =>
    fc.array(statement, { minLength: length, maxLength: length }).map((lines) => `${lines.join('\n')}\n`);
  const where = {
    script: fc.constantFrom<ScriptName>('1-make.R', '1-make.R', '2-use.R', ...SCRIPTS),
    place: fc.oneof(share, fc.constant(1)),
  };
  const edit = fc.oneof(
    { weight: 6, arbitrary: fc.record({ ...where, kind: fc.constantFrom('insert', 'replace'), text: statement }) },
    { weight: 2, arbitrary: fc.record({ ...where, kind: fc.constant('type'), text: fc.constantFrom(...TYPED) }) },
    { weight: 2, arbitrary: fc.record({ ...where, kind: fc.constantFrom('delete', 'erase') }) },
    { weight: 1, arbitrary: fc.record({ ...where, kind: fc.constant('data'), text: fc.constantFrom(...TABLES) }) },
  );
  const step = fc.record({
    edit,
    via: fc.constantFrom('buffer', 'buffer', 'buffer', 'request', 'disk'),
    cancelAfter: fc.option(fc.nat(40), { nil: undefined, freq: 2 }),
    cursor: fc.option(fc.oneof(share, fc.constant(1)), { nil: undefined, freq: 2 }),
  });
  const files = fc.record({
    '1-make.R': code(14).map((text) => `t <- read.csv("data.csv")\n${text}`),
    '2-use.R': code(14),
    'helper.R': code(3).map((text) => text.replaceAll('source("helper.R")', 'NULL')),
    'report.Rmd': code(3).map((text) => `# Report\n\n\`\`\`{r}\n${text}\`\`\`\n`),
    'data.csv': fc.constantFrom(...TABLES),
  });
  const session = fc.record({ files, steps: fc.array(step, { minLength: steps, maxLength: steps }) });
  return fc.sample(session, { seed, numRuns: count, unbiased: true });
}

export function edited(text: string, edit: Edit): string {
  if (edit.kind === 'type' || edit.kind === 'erase') {
    const at = Math.floor(edit.place * Math.max(text.length - 1, 0));
    return text.slice(0, at) + (edit.kind === 'type' ? edit.text + text.slice(at) : text.slice(at + 1));
  }
  const lines = text.split('\n');
  const at = Math.floor(edit.place * Math.max(lines.length - (edit.kind === 'insert' ? 1 : 2), 0));
  return lines.toSpliced(at, edit.kind === 'insert' ? 0 : 1, ...('text' in edit ? [edit.text] : [])).join('\n');
}
