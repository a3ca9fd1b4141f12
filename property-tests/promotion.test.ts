import fc from 'fast-check';
import { WebR } from 'webr';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { promote } from '../test/loops/promote.js';
import { rString } from '../test/support/instrument.js';

/** What a program returns, prints and stops with. Carriers are left out: they are the one intended difference. */
const OUTCOME = `function(code) {
  set.seed(1)
  frame <- new.env()
  printed <- capture.output(result <- tryCatch(eval(parse(text = code), frame), error = conditionMessage))
  kept <- mget(c("i", "k", "z", "w", "total", "is_z_ok"), frame, ifnotfound = list(NULL))
  if (!grepl("is_z_ok <- 7", code, fixed = TRUE)) kept$is_z_ok <- NULL
  paste(deparse(list(result, printed, kept)), collapse = "")
}`;

const webR = new WebR({ interactive: false });
beforeAll(async () => {
  await webR.init();
  await webR.evalRVoid(`compiler::enableJIT(0); outcome <- ${OUTCOME}`);
});
afterAll(() => webR.close());

const test = fc.constantFrom(
  'z > 1',
  'z == 0',
  '!is.na(z) && z > 2',
  '{ cat("t"); z < 1 }',
  'w == " "',
  'c(z, z)[seq_len(i %% 3)] > 1',
  'i > 3',
);
const action = fc.constantFrom('cat(i, z, "\\n")', 'total <- total + i', 'z <- z - 1', 'cat("x") # note\n');
const header = fc.constantFrom(
  'i < 6',
  '{ cat("h"); i < 5 }',
  'TRUE',
  'i < length(xs) || i < 2',
  'xs[i + 1] < 9',
  'if (i < 4) "TRUE" else FALSE',
  '5 - i',
);
const separator = fc.constantFrom('; ', '\n  ');
const joined = (statements: string[], gap: string) => statements.join(gap).replaceAll('\n;', '\n');
const braced = (statements: string[], gap: string) =>
  gap === '; ' ? `{ ${joined(statements, gap)} }` : `{${gap}${joined(statements, gap)}\n}`;

const { loop } = fc.letrec<{ statement: string; block: string; branch: string; loop: string }>((tie) => ({
  block: fc
    .tuple(fc.array(tie('statement'), { minLength: 1, maxLength: 3 }), separator)
    .map((parts) => braced(...parts)),
  branch: fc.oneof({ maxDepth: 3 }, fc.constantFrom('break', 'break', 'next', '{ break }', 'cat("b")'), tie('block')),
  statement: fc.oneof(
    { maxDepth: 3 },
    action,
    fc.tuple(test, tie('branch')).map(([when, then]) => `if (${when}) ${then}`),
    fc
      .tuple(test, tie('branch'), tie('branch'))
      .map(([when, then, otherwise]) => `if (${when}) ${then} else ${otherwise}`),
    fc
      .tuple(test, test, tie('branch'))
      .map(([first, second, then]) => `if (${first}) next else if (${second}) ${then}`),
    fc.tuple(fc.constantFrom('', 'if (i > 0) ', 'for (k in 1:2) '), tie('loop')).map((parts) => parts.join('')),
    fc.constant('break'),
  ),
  loop: fc
    .tuple(fc.option(header), fc.array(tie('statement'), { minLength: 1, maxLength: 4 }), separator)
    .map(([condition, body, gap]) => {
      const start = ['i <- i + 1', 'if (i > 12) stop("far enough")', 'z <- xs[i]', 'w <- substr("a b  c", i, i)'];
      return `${condition === null ? 'repeat' : `while (${condition})`} ${braced([...start, ...body], gap)}`;
    }),
}));

const program = fc
  .tuple(
    fc.array(fc.constantFrom('0', '1', '2', '3', '3', 'NA'), { minLength: 3, maxLength: 9 }),
    loop,
    fc.boolean(),
    fc.boolean(),
  )
  .map(([values, code, clash, inFunction]) => {
    const body = `i <- 0; total <- 0${clash ? '; is_z_ok <- 7' : ''}\n${code}\nlist(i, total${clash ? ', is_z_ok' : ''})`;
    const data = `xs <- sample(c(${values.join(', ')}))`;
    return inFunction ? `${data}\n(function() {\n${body}\n})()` : `${data}\n${body}`;
  });

it('a promoted loop gives the same results, output and errors, and is not promoted again', async () => {
  const runs = Number(process.env.PROMOTION_RUNS ?? 120);
  let changed = 0;
  await fc.assert(
    fc.asyncProperty(program, async (code) => {
      const { text } = await promote(code);
      if (text === code) return;
      changed++;
      const [before, after] = [
        await webR.evalRString(`outcome(${rString(code)})`),
        await webR.evalRString(`outcome(${rString(text)})`),
      ];
      expect(after, text).toBe(before);
      expect((await promote(text)).text).toBe(text);
    }),
    { seed: 6, numRuns: runs },
  );
  expect(changed).toBeGreaterThan(runs / 3);
}, 600_000);
