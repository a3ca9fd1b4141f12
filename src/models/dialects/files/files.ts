/** How readers and writers meet: the path in an argument, and what a file holds when it is read. */
import {
  ATOMIC,
  type Constant,
  constant,
  type Dataset,
  fieldShape,
  joinAll,
  list,
  openDataset,
  type Shape,
  stringOf,
  unknown,
  valuesOf,
} from '../../../../lattice/index.js';
import { type DataFile, DataProblem, inspectOnce } from '../../../project/data/index.js';
import { nameOf } from '../../../project/paths.js';
import type { Arg, Call } from '../../call.js';
import type { Model } from '../../model.js';
import type { StepRule } from '../../step.js';

/** What a writer left in a file. */
export interface Written {
  readonly format: string;
  readonly value: Shape;
  option(name: string): Constant | undefined;
}

export const UNKNOWN_CONTENTS = unknown('the contents of the file are not known');

const UNCLEAR_LAYOUT = 'has a header or layout of which it is not certain what this reader makes';

const FILE_CONNECTIONS = new Set(['file', 'gzfile', 'bzfile', 'xzfile', 'url', 'gzcon']);

/** The arguments of `arg`, if it is written as a call to one of these library functions. */
export function argumentsOfCallTo(
  call: Call,
  arg: Arg | undefined,
  names: ReadonlySet<string>,
): readonly Arg[] | undefined {
  const code = arg?.code;
  if (code?.expr.kind !== 'call' || code.expr.callee.kind !== 'name') return undefined;
  const { name } = code.expr.callee;
  const redefined = (): boolean => call.lookup(name, code.scope)?.kind === 'function';
  return names.has(name) && !redefined() ? call.argumentsOf(code.expr, code.scope) : undefined;
}

/** A connection is a number with a class, and no other number can stand for a file. */
export const isConnection = (shape: Shape): boolean => shape.kind === 'vector' && shape.element === 'number';

export const isConsole = (path: Shape): boolean => ['', 'stdin', 'clipboard'].includes(stringOf(path) ?? '.');

/** The path that an argument names, also through `gzfile(path)` and its like. */
export function pathIn(call: Call, arg: Arg | undefined): Shape {
  if (!arg) return unknown('no path is given');
  const inner = argumentsOfCallTo(call, arg, FILE_CONNECTIONS);
  const plain = inner && !inner[0]?.name && !inner.some(({ name }) => name === 'encoding');
  return plain ? pathIn(call, inner[0]) : arg.shape;
}

/** Through a connection, a value may follow others in the same file. */
export function writeContents(
  call: Call,
  path: Shape,
  format: string,
  value: Shape,
  options: Readonly<Record<string, Constant | undefined>> = {},
): void {
  if (isConnection(path)) {
    call.writeFile(path, UNKNOWN_CONTENTS);
    return;
  }
  const settings = Object.entries(options).flatMap(([name, setting]) =>
    setting === undefined ? [] : [{ name, shape: constant(setting) }],
  );
  call.writeFile(
    path,
    list([{ name: 'format', shape: constant(format) }, { name: 'value', shape: value }, ...settings]),
  );
}

function asWritten(contents: Shape): Written | undefined {
  if (contents.kind !== 'list') return undefined;
  const option = (name: string): Constant | undefined => valuesOf(fieldShape(contents.fields, name))?.[0];
  const format = option('format');
  return typeof format === 'string' ? { format, value: fieldShape(contents.fields, 'value'), option } : undefined;
}

/** One way of reading files. Each function gives `undefined` where it cannot tell, or throws a `DataProblem`. */
export interface Reading<T> {
  /** Everything but the file that decides what `shipped` gives. */
  readonly key: unknown;
  readonly shipped?: (file: DataFile) => T | undefined;
  readonly written?: (contents: Written) => T | undefined;
}

/** Runs a reader on text that is in no file, where there is no file to complain about. */
export function quietly<T>(read: () => T | undefined): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof DataProblem) return undefined;
    throw error;
  }
}

/** JSON alone would write an infinite limit as it writes `null`. */
const keyText = (key: unknown): string =>
  JSON.stringify(key, (_, value: unknown) => (value === Infinity ? 'Infinity' : value));

/** What each thing that the file may hold reads as; `undefined` unless all are known. */
export function readAlternatives<T>(call: Call, path: Shape, reading: Reading<T> | undefined): T[] | undefined {
  const { written, shipped, opaque } = call.readFile(path);
  if (opaque || !reading) return undefined;
  const answers: (T | undefined)[] = [];
  if (written) {
    const contents = asWritten(written);
    answers.push(contents && quietly(() => reading.written?.(contents)));
  }
  for (const file of shipped) {
    const answer = reading.shipped && inspectOnce(call.workspace, file, keyText(reading.key), reading.shipped);
    const problem = answer instanceof DataProblem ? answer.message : reading.shipped && !answer && UNCLEAR_LAYOUT;
    if (problem) call.notice(`${nameOf(call.workspace.displayPath(file))} ${problem}, so its contents stay unknown`);
    answers.push(answer instanceof DataProblem ? undefined : answer);
  }
  return answers.length > 0 && answers.every((answer) => answer !== undefined) ? answers : undefined;
}

export function readShape(call: Call, path: Shape, reading: Reading<Shape> | undefined): Shape | undefined {
  const answers = readAlternatives(call, path, reading);
  return answers && joinAll(answers);
}

/** The dataset that was written in this format. */
export const writtenDataset = ({ format, value }: Written, expected: string): Dataset | undefined =>
  format === expected && value.kind === 'dataset' ? value : undefined;

/** The object, once no setting is `undefined`: that is how `call.string` and its like say "not constant". */
export const allConstant = <T extends object>(settings: T): { [K in keyof T]: Exclude<T[K], undefined> } | undefined =>
  Object.values(settings).includes(undefined) ? undefined : (settings as { [K in keyof T]: Exclude<T[K], undefined> });

/** A setting whose absence, or NULL, is `null`. */
export const optional = <T>(call: Call, formal: string, read: (shape: Shape) => T | undefined): T | null | undefined =>
  !call.has(formal) || call.shape(formal).kind === 'null' ? null : read(call.shape(formal));

const formalWithPath = (signature: string): string => /([\w.]+):resource/.exec(signature)?.[1] ?? 'file';

/** The row of a function that loads data from the formal with the role `resource`. */
export function reader(signature: string, result: (call: Call, path: Shape) => Shape): Model {
  const path = formalWithPath(signature);
  return {
    signature,
    result: (call) => result(call, pathIn(call, call.arg(path))),
    effects: ['file', 'reads'],
    step: { kind: 'data-load', params: { path } },
  };
}

/** The row of a reader of a format whose schema is not read. */
export const opaqueReader = (signature: string, result: Shape | ((call: Call) => Shape)): Model =>
  reader(signature, (call, path) => {
    call.readFile(path);
    return typeof result === 'function' ? result(call) : result;
  });

/** The row of a function that saves data to the formal with the role `resource`. */
export function writer(signature: string, result: (call: Call, path: Shape) => Shape, step?: Partial<StepRule>): Model {
  const path = formalWithPath(signature);
  return {
    signature,
    result: (call) => result(call, pathIn(call, call.arg(path))),
    effects: ['file', 'writes', 'invisible'],
    step: { kind: 'data-save', params: { path }, ...step },
  };
}

/** The row of a writer whose file no reader can tell anything about. */
export const opaqueWriter = (signature: string, result: (call: Call) => Shape, step?: Partial<StepRule>): Model =>
  writer(signature, (call, path) => (call.writeFile(path, UNKNOWN_CONTENTS), result(call)), step);

/** What base R's kind of reader gives for a file that cannot be seen. */
export const UNSEEN_FRAME = openDataset([], { flavor: 'data.frame' }, ATOMIC);
