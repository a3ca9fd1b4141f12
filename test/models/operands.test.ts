import { afterAll, expect, it } from 'vitest';
import { analyseProgram } from '../support/analyse.js';
import { traceInR, wrongClaims } from '../support/real-r.js';
import { webRRunner } from '../support/runners.js';

const runner = webRRunner();
afterAll(() => runner.close());

const OPERANDS = {
  nothing: 'NULL',
  none: 'numeric(0)',
  two: '2',
  absent: 'NA',
  named: 'c(a = 1.5, b = 2, c = 4)',
  flags: 'c(TRUE, FALSE, TRUE)',
  texts: 'c(u = "1", v = "b")',
  roots: 'c(1i, 2, 3)',
  bytes: 'as.raw(1:3)',
  groups: 'factor(c("b", "a", "b"))',
  days: 'as.Date("2020-01-01") + 0:2',
  spans: 'as.difftime(1:3, units = "days")',
  series: 'ts(1:3, start = 2)',
  panel: 'ts(cbind(p = 1:3, q = 4:6))',
  counts: 'table(c(1, 1, 2, 3))',
  cell: 'matrix(2)',
  grid: 'matrix(1:6, 3, dimnames = list(NULL, c("p", "q")))',
  words: 'matrix(letters[1:4], 2)',
  frame: 'data.frame(p = 1:3, q = c(2, 5, 4))',
  items: 'list(a = 1, b = 2)',
  hidden: 'unserialize(serialize(diag(2), NULL))',
};

const UNARY = `- ! abs log round trunc cumsum diff rank is.na is.finite which sum max range mean median quantile sd var
  cor summary fivenum as.numeric as.character as.logical format formatC prettyNum nchar nzchar toupper trimws paste
  factor as.factor levels droplevels seq seq_along sample rnorm pnorm ts as.ts lag time rle noquote
  isTRUE jitter Re xtfrm pretty weighted.mean typeof mode deparse make.names  months encodeString cummax which.max tabulate embed`;
const BINARY = '+ - * == & %in% pmax ifelse union intersect setdiff round dnorm paste0 identical cor seq';

const names = Object.keys(OPERANDS);
const setup = Object.entries(OPERANDS).map(([name, code]) => `${name} <- ${code}`);

async function wrongFor(calls: string[]): Promise<string[]> {
  // A call that fails must not make the later ones unreachable.
  const lines = calls.map((call) => `if (runif(1) < 2) r <- ${call}`);
  const analysed = await analyseProgram({ 'main.R': [...setup, ...lines].join('\n') });
  const { observations } = await traceInR(analysed, runner);
  expect(observations.length).toBeGreaterThan(setup.length);
  return wrongClaims(analysed, observations).map((message) =>
    message.replace(/^main\.R:(\d+)/, (place, line: string) => calls[Number(line) - setup.length - 1] ?? place),
  );
}

it('claims nothing wrong of a function on any kind of operand', async () => {
  const calls = UNARY.split(/\s+/).flatMap((callee) => names.map((x) => `\`${callee}\`(${x})`));
  expect(await wrongFor(calls)).toEqual([]);
}, 240_000);

it.each(BINARY.split(' '))(
  'claims nothing wrong of `%s` on any two kinds of operand',
  async (callee) => {
    // An unknown number of digits is assumed to be one number.
    const seconds = callee === 'round' ? names.filter((name) => name !== 'hidden') : names;
    const more = callee === 'ifelse' ? ', 0' : '';
    expect(await wrongFor(names.flatMap((x) => seconds.map((y) => `\`${callee}\`(${x}, ${y}${more})`)))).toEqual([]);
  },
  240_000,
);
