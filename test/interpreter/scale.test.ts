import { expect, it } from 'vitest';
import { analyze } from '../../src/index.js';

const lines = (count: number, line: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => line(i)).join('\n');
const chain = (count: number, body: (callee: string) => string) =>
  `f0 <- function(d) d[d$a > 1, ]\n${lines(count, (i) => `f${i + 1} <- function(d) ${body(`f${i}`)}`)}\nr <- f${count}(data.frame(a = 1, b = 2))`;

// Each would overflow the stack, or never end, if it were followed naively.
it.each([
  ['a sum of 3,000 terms', `a <- 1\nr <- a${' + a'.repeat(2999)}`, { value: 3000 }],
  [
    'a pipe of 1,000 stages',
    `r <- cars${' |> transform(a = speed)'.repeat(1000)}`,
    { columns: ['speed', 'dist', 'a'] },
  ],
  ['500 else-ifs', `r <- ${lines(500, (i) => `if (u == ${i}) ${i} else`)} 0`, { element: 'number' }],
  [
    '64 nested loops',
    `x <- 0\n${lines(64, (i) => `for (i${i} in 1:n) {`)} x <- x + 1 ${'}'.repeat(64)}\nr <- x`,
    { element: 'number' },
  ],
  ['calls that double at each of 60 levels', chain(60, (f) => `{ a <- ${f}(d); ${f}(a) }`), { columns: ['a', 'b'] }],
  [
    'a list that doubles on each of 200 lines',
    `r <- list(1)\n${lines(200, () => 'r <- list(r, r)')}`,
    { kind: 'list-opaque' },
  ],
])('%s', async (_, code, shape) => {
  const { problems, bindings } = await analyze({ code });
  expect(problems).toEqual([]);
  expect(bindings.at(-1)?.shape).toMatchObject(shape);
});

it.each([
  ['a chain of 1,000 functions', chain(1000, (f) => `${f}(d)`)],
  ['effects that double at each of 30 levels', `n <- 0\n${chain(30, (f) => `{ n <<- n + 1; ${f}(${f}(d)) }`)}`],
])('%s is unknown, and a problem says why', async (_, code) => {
  const { problems, bindings, status } = await analyze({ code });
  expect(bindings.at(-1)?.shape).toEqual({ kind: 'unknown', reason: 'a call more than 100 levels deep' });
  expect(problems[0]).toMatchObject({ severity: 'warning', message: expect.stringContaining('100 levels deep') });
  expect(status).toBe('done');
});
