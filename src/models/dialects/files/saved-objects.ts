/** R's own formats, which keep values as they are: .rds and .RData. */
import { type Field, joinAll, NULL, type Shape, stringOf, unknown } from '../../../../lattice/index.js';
import { readRData, readRds } from '../../../project/data/index.js';
import type { Arg, Call } from '../../call.js';
import { readAlternatives, type Reading, readShape } from './files.js';

export const savedObject = (call: Call, path: Shape): Shape =>
  readShape(call, path, {
    key: 'rds',
    shipped: (file) => call.workspace.privateValues.adopt(readRds(file)),
    written: ({ format, value }) => (format === 'rds' ? value : undefined),
  }) ?? unknown(`\`${call.name}\` reads a file whose contents are not known`);

/** A saved environment or closure comes back as a copy, which must not be taken for the original. */
export function detached(shape: Shape): Shape {
  if (shape.kind === 'union') return joinAll(shape.options.map(detached));
  if (shape.kind === 'environment' || shape.kind === 'function') return { ...shape, targets: undefined };
  return shape;
}

const savedVariables = ({ workspace }: Call): Reading<readonly Field[]> => ({
  key: 'rdata',
  shipped: (file) => readRData(file).map(({ name, shape }) => ({ name, shape: workspace.privateValues.adopt(shape) })),
  written: ({ format, value }) =>
    format === 'rdata' && value.kind === 'list' && value.fields.exact ? value.fields.entries : undefined,
});

/** Binds what a saved workspace holds, and gives the names if they are certain. */
export function loadVariables(call: Call, path: Shape, environment?: Shape): readonly string[] | undefined {
  const files = readAlternatives(call, path, savedVariables(call));
  if (!files) {
    call.defineUnknown(`\`${call.name}()\` may have set it from a file whose contents are not known`, environment);
    return undefined;
  }
  const contents = files.map((fields) => new Map(fields.map(({ name, shape }) => [name, shape])));
  const names = [...new Set(contents.flatMap((variables) => [...variables.keys()]))];
  for (const name of names) {
    const shapes = contents.flatMap((variables) => variables.get(name) ?? []);
    const define = (): Shape => (call.define(name, joinAll(shapes), environment), NULL);
    if (shapes.length === contents.length) define();
    else call.maybe(define);
  }
  return files.length === 1 ? names : undefined;
}

/** The name or string that stands in the code, as `save(x)` and `data("x")` take it. */
export function writtenName(arg: Arg): string | undefined {
  const { code } = arg;
  if (!code) return stringOf(arg.shape);
  if (code.expr.kind === 'name') return code.expr.name;
  return code.expr.kind === 'literal' && typeof code.expr.value === 'string' ? code.expr.value : undefined;
}
