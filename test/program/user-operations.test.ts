import { expect, it } from 'vitest';
import { joinAll, printShape, toPublic } from '../../lattice/index.js';
import type { UserModel } from '../../src/program/config/config.js';
import { validateConfig } from '../../src/program/config/validate.js';
import { analyseInMemory } from '../support/analyse.js';
import { errorsOf } from '../support/expectations.js';

const TABLES = 'd <- data.frame(id = 1:3, g = "a", x = 2)\ne <- data.frame(id = 1:2, x = 1, z = "b")';

async function outcome(signature: string, operations: UserModel['operations'], call: string) {
  const config = validateConfig({ models: { lab: { f: { signature, operations } } } }, 'config');
  const analysed = await analyseInMemory({ 'main.R': `${TABLES}\nout <- lab::${call}` }, { config });
  const shape = toPublic(
    joinAll(analysed.run.facts.definitions.flatMap(({ name, shape }) => (name === 'out' ? shape : []))),
  );
  const columns =
    shape.kind === 'dataset' ? shape.columns.join(' ') + (shape.complete ? '' : ' ...') : printShape(shape);
  return errorsOf(analysed)[0]?.message ?? `${analysed.dataStepsAt('main.R:3').join()}: ${columns}`;
}

const MISSING = expect.stringContaining('`nope` does not exist');

it.each<[string, UserModel['operations'], string, unknown]>([
  ['data, ...:masked', [{ do: 'keep-rows', by: '...' }], 'f(d, x > 1)', 'filter: id g x'],
  ['data', [{ do: 'keep-rows', by: ['nope'] }], 'f(d)', MISSING],
  ['data, key', [{ do: 'sort-rows', by: 'key' }], 'f(d, "nope")', MISSING],
  ['data, key', [{ do: 'sort-rows', by: 'key' }], 'f(d)', 'sort: id g x'],
  ['data, name', [{ do: 'set-columns', columns: 'name', from: ['x'] }], 'f(d, "y")', 'mutate: id g x y'],
  ['data, name', [{ do: 'set-columns', columns: 'name' }], 'f(d)', 'mutate: id g x ...'],
  ['data, ...:masked', [{ do: 'set-columns', columns: '...' }], 'f(d, y = x, x = NULL)', 'mutate: id g y'],
  ['n, data:data, cols:quoted', [{ do: 'pick-columns', columns: 'cols' }], 'f(1, d, g:x)', 'select: g x'],
  [
    'data',
    [
      { do: 'set-columns', columns: ['y'] },
      { do: 'drop-columns', columns: ['x'] },
    ],
    'f(d)',
    'mutate: id g y',
  ],
  ['data, old, new', [{ do: 'rename-columns', columns: 'old', to: 'new' }], 'f(d, "x", "y")', 'rename: id g y'],
  ['data, ...:quoted', [{ do: 'rename-columns', columns: '...' }], 'f(d, y = x)', 'rename: id g y'],
  ['data, by', [{ do: 'aggregate', by: 'by', columns: ['n'] }], 'f(d, "g")', 'aggregate: g n'],
  ['a, b', [{ do: 'join', with: 'b', by: ['id'], keep: 'left' }], 'f(d, e)', 'join: id g x.x x.y z'],
  ['a, b', [{ do: 'join', with: 'b' }], 'f(d, e)', 'join: id g x z'],
  ['a, b, by', [{ do: 'join', with: 'b', by: 'by', keep: 'anti' }], 'f(d, e, "nope")', MISSING],
])('(%s) %j: %s', async (signature, operations, call, expected) => {
  expect(await outcome(signature, operations, call)).toEqual(expected);
});

it.each([
  [{ operations: [{ do: 'explode' }] }, 'must be one of keep-rows'],
  [{ operations: [{ do: 'join' }] }, 'with` is required'],
  [{ operations: [{ do: 'keep-rows', to: ['x'] }] }, 'to` is not allowed'],
  [{ operations: [{ do: 'keep-rows', by: 'age' }] }, '`age` is not in the signature'],
  [{ operations: [{ do: 'keep-rows' }], result: { sameAs: 'data' } }, 'exclusive'],
])('names the mistake in %j', (row, message) => {
  expect(() => validateConfig({ models: { lab: { f: { signature: 'data', ...row } } } }, 'config')).toThrow(message);
});
