/** R's own formats, which keep values as they are: .rds and .RData. */
import {
  dependenceOn,
  type Field,
  INDEPENDENT,
  joinAll,
  list,
  listWith,
  looseFields,
  type Names,
  NULL,
  type Shape,
  stringOf,
  unknown,
} from '../../../../lattice/index.js';
import { NEEDS_LOAD, NEEDS_READ_RDS, readRData, readRds, Refusal } from '../../../project/formats/index.js';
import type { Arg, Call, Code } from '../../call.js';
import type { Model } from '../../model.js';
import { row } from '../../operations/operation.js';
import { independent } from '../../operations/traced.js';
import { type Save, type SavedValue, write } from '../../operations/write.js';
import { aboutToMove } from '../../shared/columns.js';
import { pathIn } from './connections.js';
import { pathFormals, readAlternatives, reader, type Reading, readShape, withColumnsOfCopy } from './files.js';
import { savedIn, writer, WRITES } from './writers.js';

/** The two formats of base R are easily mistaken for each other, and each reader stops at the other's. */
function isInFormat(written: string, expected: string): boolean {
  if (written === 'rdata' && expected === 'rds') throw new Refusal(NEEDS_LOAD);
  if (written === 'rds' && expected === 'rdata') throw new Refusal(NEEDS_READ_RDS);
  return written === expected;
}

/** Only the formats of base R are read from shipped files. */
export const savedObject = (call: Call, path: Shape, format = 'rds'): Shape =>
  aboutToMove(
    readShape(call, path, {
      key: format,
      shipped: format === 'rds' ? (file) => call.workspace.privateValues.adopt(readRds(file)) : undefined,
      written: (contents) => (isInFormat(contents.format, format) ? contents.value : undefined),
    }) ?? unknown(`\`${call.name}\` reads a file whose contents are not known`),
  );

/** A saved environment or closure comes back as a copy, which must not be taken for the original. */
export function detached(shape: Shape): Shape {
  if (shape.kind === 'union') return joinAll(shape.options.map(detached));
  if (shape.kind === 'environment' || shape.kind === 'function') return { ...shape, targets: undefined };
  return shape;
}

export const objectReader = (signature: string, format: string): Model =>
  reader(signature, (call, path) => savedObject(call, path, format));

export const objectWriter = (signature: string, format: string, result?: Shape): Model => ({
  ...writer(signature, { stores: (_, value) => ({ format, value: detached(value) }), result }),
  wholeUnions: true,
});

interface SavedVariables {
  readonly entries: readonly Field[];
  /** There are no others. */
  readonly exact: boolean;
}

const savedVariables = ({ workspace }: Call, expected: string): Reading<SavedVariables> => ({
  key: expected,
  shipped:
    expected === 'rdata'
      ? (file) => ({
          entries: readRData(file).map(({ name, shape }) => ({ name, shape: workspace.privateValues.adopt(shape) })),
          exact: true,
        })
      : undefined,
  written: ({ format, value }) => (isInFormat(format, expected) && value.kind === 'list' ? value.fields : undefined),
  completed(written, copy) {
    const completed = written?.entries.map(({ name, shape }) =>
      withColumnsOfCopy(shape, () => copy()?.entries.find((field) => field.name === name)?.shape),
    );
    if (!written || !completed?.some(Boolean)) return undefined;
    const entries = written.entries.map((field, i) => ({ ...field, shape: completed[i] ?? field.shape }));
    return { entries, exact: written.exact };
  },
});

/** Binds what a saved workspace holds, and gives the names if they are certain. */
export function loadVariables(
  call: Call,
  path: Shape,
  environment?: Shape,
  format = 'rdata',
): readonly string[] | undefined {
  const files = readAlternatives(call, path, savedVariables(call, format));
  const isWhole = files?.every(({ exact }) => exact);
  if (!isWhole)
    call.defineUnknown(`\`${call.name}()\` may have set it from a file whose contents are not known`, environment);
  const contents = (files ?? []).map(
    ({ entries }) =>
      new Map(entries.flatMap(({ name, shape, optional }) => (optional ? [] : [[name, shape] as const]))),
  );
  const names = [...new Set(contents.flatMap((variables) => [...variables.keys()]))];
  for (const name of names) {
    const shapes = contents.flatMap((variables) => variables.get(name) ?? []);
    const define = (): Shape => (call.define(name, aboutToMove(joinAll(shapes)), environment), NULL);
    if (shapes.length === contents.length) define();
    else call.maybe(define);
  }
  return isWhole && contents.length === 1 ? names : undefined;
}

/** The name or string that stands in the code, as `save(x)` and `data("x")` take it. */
export function writtenName(arg: Arg): string | undefined {
  const { code } = arg;
  if (!code) return stringOf(arg.shape);
  if (code.expr.kind === 'name') return code.expr.name;
  return code.expr.kind === 'literal' && typeof code.expr.value === 'string' ? code.expr.value : undefined;
}

/** The row of a function that binds the variables in a file, in the environment of the formal with the role `written`. */
export function variablesReader(signature: string, format: string, result: (names: Names | undefined) => Shape): Model {
  const formal = /([\w.]+):written/.exec(signature)?.[1] ?? '';
  return {
    ...reader(signature, (call, path) => result(loadVariables(call, path, call.arg(formal)?.shape, format))),
    effects: ['file', 'reads', 'scope', 'invisible'],
  };
}

/** A name is evaluated where it is written, so that the pipeline knows what is saved. */
export function savedVariable(call: Call, name: string | undefined, written?: Code): SavedValue {
  const code = name === undefined ? undefined : written?.expr.kind === 'name' ? written : call.parse(`\`${name}\``);
  if (!code) return independent(unknown('a variable whose name is not known'));
  return { name, shape: detached(call.evaluate(code)), from: call.traces ? dependenceOn(code) : INDEPENDENT };
}

/** What a file holds to which variables are saved. One without a name stands for any others. */
export function savedTogether(
  call: Call,
  path: Shape,
  format: string,
  values: readonly SavedValue[],
): Omit<Save, 'result'> {
  const named = values.flatMap(({ name, shape }) => (name === undefined ? [] : { name, shape }));
  const others = values.find(({ name }) => name === undefined)?.shape;
  const value = others ? listWith(looseFields(named, others)) : list(named);
  return { path, values, ...savedIn(call, path, others && named.length === 0 ? undefined : { format, value }) };
}

/** The row of a function that saves variables under their names. */
export function variablesWriter(
  signature: string,
  format: string,
  variables: (call: Call) => SavedValue[],
  result: Shape,
): Model {
  const { argumentIn, params } = pathFormals(signature);
  return row(write, { signature, effects: WRITES, step: { params, subject: '...' } }, (call) => {
    const [values, path] = [variables(call), pathIn(call, argumentIn(call))];
    return { ...savedTogether(call, path, format, values), result: independent(result) };
  });
}

/** The arguments without a name go into one list, under the names of their variables. */
export const namedListWriter = (format: string, result: Shape): Model =>
  variablesWriter(
    '...:lazy, file:resource',
    format,
    (call) =>
      call.dots.flatMap(({ name, code }) =>
        name ? [] : savedVariable(call, code?.expr.kind === 'name' ? code.expr.name : undefined, code),
      ),
    result,
  );

/** Binds the members of a saved list, and gives the environment. */
export const namedListReader = (format: string): Model =>
  variablesReader('file:resource, env:written, ...', format, () =>
    unknown('the environment that the variables went to'),
  );
