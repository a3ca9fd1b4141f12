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
import { sourceText } from '../../../flowr/walk.js';
import { type DataFile, DataProblem, inspectOnce } from '../../../project/formats/index.js';
import { nameOf } from '../../../project/paths.js';
import type { Arg, Call } from '../../call.js';
import type { Model } from '../../model.js';
import { row } from '../../operations/operation.js';
import { type Load, read } from '../../operations/read.js';
import type { StepParams, StepSite } from '../../step.js';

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

/** What a writer leaves in its file. */
export interface Stored {
  readonly format: string;
  readonly value: Shape;
  readonly options?: Readonly<Record<string, Constant | undefined>>;
}

export function contentsOf({ format, value, options = {} }: Stored): Shape {
  const settings = Object.entries(options).flatMap(([name, setting]) =>
    setting === undefined ? [] : [{ name, shape: constant(setting) }],
  );
  return list([{ name: 'format', shape: constant(format) }, { name: 'value', shape: value }, ...settings]);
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

interface PathFormals {
  readonly argumentIn: (call: Call) => Arg | undefined;
  readonly params: (site: StepSite) => StepParams;
}

/** The formals with the role `resource`. Of several, such as a present and a former name, the first that is given counts. */
export function pathFormals(signature: string): PathFormals {
  const formals = [...signature.matchAll(/([\w.]+):resource/g)].map(([, name = '']) => name);
  return {
    argumentIn: (call: Call): Arg | undefined => call.arg(formals.find((formal) => call.has(formal)) ?? ''),
    params: (site: StepSite): StepParams => ({ path: formals.map((formal) => site.text(formal)).find(Boolean) }),
  };
}

/** The formals by which a reader's call gives names of its own, or has columns numbered. */
const NAMING_FORMALS =
  `col.names col_names colNames col_select col_positions widths header skip startRow range name_repair
  .name_repair`.split(/\s+/);

/** TRUE asks for the file's own header. A selection is not evaluated for this. */
const isSet = (arg: Arg | undefined): boolean =>
  arg !== undefined && !['TRUE', 'T'].includes(arg.code ? sourceText(arg.code.expr) : '');

/** What a call makes of the file at this path. */
export const loadedFrom = (call: Call, path: Shape, result: Shape): Load => ({
  file: { path, renamed: call.traces && NAMING_FORMALS.some((formal) => isSet(call.arg(formal))) },
  result,
});

/** The row of a function that loads data from the formal with the role `resource`. A bare shape is what that file holds. */
export function reader(signature: string, decode: (call: Call, path: Shape) => Shape | Load): Model {
  const { argumentIn, params } = pathFormals(signature);
  return row(read, { signature, effects: ['file', 'reads'], step: { params } }, (call) => {
    const path = pathIn(call, argumentIn(call));
    const load = decode(call, path);
    return 'kind' in load ? loadedFrom(call, path, load) : load;
  });
}

/** The row of a reader of a format whose schema is not read. */
export const opaqueReader = (signature: string, result: Shape | ((call: Call) => Shape)): Model =>
  reader(signature, (call, path) => {
    call.readFile(path);
    return typeof result === 'function' ? result(call) : result;
  });

/** What base R's kind of reader gives for a file that cannot be seen. */
export const UNSEEN_FRAME = openDataset([], { flavor: 'data.frame' }, ATOMIC);
