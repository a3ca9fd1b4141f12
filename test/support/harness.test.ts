import { afterAll, describe, expect, test } from 'vitest';
import type { PublicShape } from '../../lattice/index.js';
import { ScriptParser } from '../../src/flowr/parser.js';
import { parseCase } from './cases.js';
import { instrument, rString, type Site } from './instrument.js';
import type { Observed } from './observed.js';
import { webRRunner } from './runners.js';
import { violation } from './violation.js';

const webR = webRRunner();
afterAll(() => webR.close());

async function observe(code: string) {
  const sites: Site[] = [];
  const text = instrument(new ScriptParser().parse('main.R', code), sites);
  const { observations, failures } = JSON.parse(
    await webR.run(`list(main.R = ${rString(text)}), ${sites.length}L`),
  ) as {
    observations: { site: number; value: Observed }[];
    failures: unknown[];
  };
  const seen = observations.map(({ site, value }) => `${sites[site]?.name}=${value.values?.join() ?? value.kind}`);
  return { seen, failures, last: observations.at(-1)?.value as Observed };
}

describe('observing R', { timeout: 120_000 }, () => {
  test.each([
    ['a = b = 1; 2 -> d', ['b=1', 'a=1', 'd=2']],
    ['x <- 1:2; x[2] <- 5L', ['x=1,2', 'x=1,5']],
    ['x <- 1; f <- function() { x <- 7; x[2] <<- 3 }; f()', ['x=1', 'f=function', 'x=7', 'x=1,3']],
    ['for (i in 1:3) y <- if (i == 2) break else i', ['i=1', 'y=1', 'i=2']],
    ['f <- function() { y <- return(1); 2 }; r <- f()', ['f=function', 'r=1']],
    ['n <- deparse(quote(x <- 1))', ['n=x <- 1']],
    ['c <- length <- function(...) stop(); s <- "é\\n\\"" |> toupper()', ['length=function', 'c=function', 's=É\n"']],
  ])('%s', async (code, seen) => {
    expect(await observe(code)).toMatchObject({ seen, failures: [] });
  });

  test('goes on after an error, and starts each program afresh', async () => {
    const first = await observe('a <- 1; stop("no"); writeLines("", "f"); options(mine = 1); b <- 2');
    expect(first).toMatchObject({ seen: ['a=1', 'b=2'], failures: [{ statement: 1, message: 'no' }] });
    const second = await observe('r <- c(exists("a"), file.exists("f"), !is.null(getOption("mine")))');
    expect(second.seen).toEqual(['r=false,false,false']);
  });

  const one: PublicShape = { kind: 'scalar-number', value: 1 };
  const numbers = { kind: 'vector-opaque', element: 'number' } as const;
  const table = { kind: 'dataset', columns: ['a'], complete: true } as const;
  const wrongOfEach: [string, PublicShape, PublicShape[]][] = [
    ['1', one, [{ ...one, value: 2 }, { ...one, names: ['a'] }, { kind: 'null' }, { kind: 'unreachable' }]],
    ['c(a = 1)', { ...one, names: ['a'] }, [one, { ...numbers, names: [] }, { ...numbers, length: [2, null] }]],
    ['ts(1)', { ...numbers, class: ['ts'] }, [numbers, one, { ...numbers, element: 'string', class: null }]],
    ['"ab"', { kind: 'vector-opaque' }, [{ ...numbers, element: 'string', affixes: { prefix: 'b', suffix: '' } }]],
    ['factor("u")', { ...numbers, element: 'factor' }, [numbers, { ...numbers, element: 'factor', levels: ['v'] }]],
    ['NULL', { kind: 'vector-opaque' }, [{ kind: 'vector-opaque', nullable: false }, numbers]],
    [
      'list(a = 1, 2)',
      { kind: 'list-opaque', members: { a: one }, names: ['a', ''] },
      [
        { kind: 'named-list', members: { a: one } },
        { kind: 'list-opaque', element: one },
        { kind: 'list-opaque', members: { b: one } },
        { kind: 'list-opaque', members: { a: one }, otherMembers: { kind: 'unreachable' } },
        { kind: 'list-opaque', items: [one, one] },
      ],
    ],
    [
      'data.frame(a = 1:2)',
      { ...table, rows: [2, 2], flavor: 'data.frame', columnShapes: { a: numbers } },
      [
        { ...table, columns: [] },
        { ...table, columns: ['b'], complete: false },
        { ...table, rows: [0, 1] },
        { ...table, flavor: 'tibble' },
        { ...table, groups: ['a'] },
        { ...table, class: ['sf'] },
        { ...table, columnShapes: { a: { ...numbers, element: 'bool' } } },
        { kind: 'list-opaque' },
      ],
    ],
    [
      'cbind(a = 1)',
      { kind: 'matrix', columnNames: ['a'], rowNames: [] },
      [{ kind: 'matrix', dims: [[1, 1]] }, { kind: 'matrix', columnNames: [] }, numbers],
    ],
    [
      'structure(list(a = 1), class = "k")',
      { kind: 'union', options: [{ kind: 'null' }, { kind: 'object', class: ['k'] }] },
      [
        { kind: 'object', class: ['j'] },
        { kind: 'model', members: { a: { kind: 'null' } } },
        { kind: 'vector-opaque' },
      ],
    ],
  ];

  test.each(wrongOfEach)('tells right claims on %s from wrong ones', async (code, right, wrong) => {
    const { last } = await observe(`x <- ${code}`);
    expect(violation(right, last)).toBeUndefined();
    expect(wrong.filter((shape) => violation(shape, last) === undefined)).toEqual([]);
  });
});

test('a case has files and expectations', () => {
  expect(parseCase('t', 'x <- 1 #> x is vector; steps none\n--- lib/a.R\n\nstop() #> fails\n')).toEqual({
    title: 't',
    program: { 'main.R': 'x <- 1\n', 'lib/a.R': '\nstop()\n' },
    expectations: [
      { file: 'main.R', line: 1, text: 'x is vector' },
      { file: 'main.R', line: 1, text: 'steps none' },
      { file: 'lib/a.R', line: 2, text: 'fails' },
    ],
  });
});
