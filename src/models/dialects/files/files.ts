/** How readers and writers meet: what a file holds when it is read. */
import {
  ANY_COUNT,
  ATOMIC,
  constant,
  type Constant,
  type Dataset,
  fieldShape,
  isClosed,
  joinAll,
  list,
  openDataset,
  type Shape,
  stringOf,
  unknown,
  valuesOf,
  withOtherValues,
} from '../../../../lattice/index.js';
import { sourceText } from '../../../flowr/walk.js';
import type { DeclaredColumns } from '../../../project/declared-data.js';
import { type DataFile, DataProblem, inspectOnce, packedMember, Refusal } from '../../../project/formats/index.js';
import { nameOf } from '../../../project/paths.js';
import type { Arg, Call } from '../../call.js';
import { type Model, resultOf } from '../../model.js';
import { row } from '../../operations/operation.js';
import { type Load, read } from '../../operations/read.js';
import type { StepParams, StepSite } from '../../step.js';
import { words } from '../../shared/text.js';
import { memberIn, pathIn, resourcesOf } from './connections.js';
import { readDeclared } from './declared.js';

/** What a writer left in a file. */
export interface Written {
  readonly format: string;
  readonly value: Shape;
  option(name: string): Constant | undefined;
}

export const UNKNOWN_CONTENTS = unknown('the contents of the file are not known');

const UNCLEAR_LAYOUT = 'has a header or layout of which it is not certain what this reader makes';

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

const COPY = 'copy';

/** The contents of a file that is a copy of a shipped one, or of a member of a shipped zip archive. */
export const copyOf = (path: string, member?: string): Shape =>
  contentsOf({ format: COPY, value: constant(path), options: { member, whole: member === undefined } });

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
  readonly shipped?: (file: DataFile, path?: string) => T | undefined;
  readonly written?: (contents: Written) => T | undefined;
  /** What it makes of the project's copy of a file that another script writes; `undefined` if that adds nothing. */
  readonly completed?: (written: T | undefined, copy: () => T | undefined) => T | undefined;
  /** For a file whose columns the configuration declares. `readShape` sets it. */
  readonly declared?: (path: string, columns: DeclaredColumns) => T | undefined;
  /** The member that the reader takes from a file whose name ends in .zip. */
  readonly unzips?: 'first' | 'only';
  /** The file beside the named one that `shipped` is to get in its place. */
  readonly companion?: (path: string) => string;
}

function attempt<T>(read: () => T): T | DataProblem {
  try {
    return read();
  } catch (error) {
    if (error instanceof DataProblem) return error;
    throw error;
  }
}

/** Runs a reader on text that is in no file, where there is no file to complain about. */
export function quietly<T>(read: () => T | undefined): T | undefined {
  const answer = attempt(read);
  return answer instanceof DataProblem ? undefined : answer;
}

/** JSON alone would write an infinite limit as it writes `null`. */
const keyText = (key: unknown): string =>
  JSON.stringify(key, (_, value: unknown) => (value === Infinity ? 'Infinity' : value));

const fileName = (call: Call, path: string): string => nameOf(call.workspace.displayPath(path));

/** With these, a reader's columns are not those of the file's table. */
const LAYOUT_FORMALS = words('skip header col_names colNames startRow range');
const TYPING_FORMALS = words('col_types colClasses');

function readAsDeclared(
  call: Call,
  path: string,
  columns: DeclaredColumns,
  reading: Reading<Shape>,
): Shape | undefined {
  if (LAYOUT_FORMALS.some((formal) => isSet(call.arg(formal)))) return undefined;
  const { shipped, written } = reading;
  return readDeclared(path, columns, {
    ofBytes: (file) => quietly(() => shipped?.(file)),
    ofTable: (format, value) => quietly(() => written?.({ format, value, option: () => undefined })),
    setsTypes: TYPING_FORMALS.some((formal) => call.has(formal)),
  });
}

function readShipped<T>(
  call: Call,
  named: string,
  reading: Reading<T>,
  member: string | null,
): T | Refusal | undefined {
  const { shipped } = reading;
  const declared = call.workspace.declaredColumns(named);
  if (declared) return member === null ? reading.declared?.(named, declared) : undefined;
  if (!shipped) return undefined;
  const path = reading.companion?.(named) ?? named;
  const choice = member === null ? (/\.zip$/.test(path) ? reading.unzips : undefined) : { name: member };
  const read = (file: DataFile): T | undefined => shipped(choice ? packedMember(file, choice) : file, path);
  const answer =
    path === named || call.workspace.holds(path)
      ? inspectOnce(call.workspace, path, keyText([reading.key, choice]), read)
      : new DataProblem('is missing');
  if (answer instanceof Refusal) return new Refusal(`${fileName(call, path)} ${answer.message}`);
  if (answer && !(answer instanceof DataProblem)) return answer;
  const problem = answer instanceof DataProblem ? answer.message : UNCLEAR_LAYOUT;
  call.notice(`${fileName(call, path)} ${problem}, so its contents stay unknown`);
  return undefined;
}

function readWritten<T>(call: Call, written: Shape, reading: Reading<T>): T | Refusal | undefined {
  const contents = asWritten(written);
  if (contents?.format === COPY) {
    const [path, member] = [stringOf(contents.value), contents.option('whole') ? null : contents.option('member')];
    const isKnown = path !== undefined && (member === null || (typeof member === 'string' && !reading.companion));
    return isKnown ? readShipped(call, path, reading, member) : undefined;
  }
  const answer = contents && attempt(() => reading.written?.(contents));
  if (answer instanceof Refusal) return new Refusal(`the file that the run has written ${answer.message}`);
  return answer instanceof DataProblem ? undefined : answer;
}

/** What each thing that the file may hold reads as; `undefined` unless all are known, and none if the reader stops. */
export function readAlternatives<T>(call: Call, path: Shape, reading: Reading<T> | undefined): T[] | undefined {
  const { written, shipped, copy, opaque } = call.readFile(path);
  const member = memberIn(call);
  if (opaque || !reading || member === undefined || (member !== null && written)) return undefined;
  const own = written && readWritten(call, written, reading);
  if (copy !== undefined && !(own instanceof Refusal)) {
    const completed = reading.completed?.(own, () => {
      const answer = readShipped(call, copy, reading, member);
      return answer instanceof Refusal ? undefined : answer;
    });
    if (completed !== undefined) return [completed];
  }
  const answers = [...(written ? [own] : []), ...shipped.map((file) => readShipped(call, file, reading, member))];
  const [first] = answers;
  const values = answers.filter((answer): answer is T | undefined => !(answer instanceof Refusal));
  if (first instanceof Refusal && values.length === 0) {
    call.fail('unreadable-input', `${first.message}, which \`${call.name}\` cannot read`);
    return [];
  }
  return values.length > 0 && values.every((value) => value !== undefined) ? values : undefined;
}

/** The copy's columns, where those that were written are not all known and do not contradict them (assumption A12). */
export function withColumnsOfCopy(written: Shape | undefined, copy: () => Shape | undefined): Shape | undefined {
  const known = written?.kind === 'dataset' ? written.fields : undefined;
  if (known ? isClosed(known) : written && written.kind !== 'unknown') return undefined;
  const table = copy();
  if (table?.kind !== 'dataset') return undefined;
  const names = new Set(table.fields.entries.map(({ name }) => name));
  const agrees = (known?.entries ?? []).every(({ name, optional }) => optional === true || names.has(name));
  return agrees ? { ...withOtherValues(table), rows: ANY_COUNT } : undefined;
}

export function readShape(call: Call, path: Shape, reading: Reading<Shape> | undefined): Shape | undefined {
  const answers = readAlternatives(
    call,
    path,
    reading && {
      completed: withColumnsOfCopy,
      ...reading,
      declared: (file, columns) => readAsDeclared(call, file, columns, reading),
    },
  );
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

/** Of several formals for the path, such as a present and a former name, the first that is given counts. */
export function pathFormals(signature: string): PathFormals {
  const formals = resourcesOf(signature);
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
    return resultOf(result, call);
  });

/** What base R's kind of reader gives for a file that cannot be seen. */
export const UNSEEN_FRAME = openDataset([], { flavor: 'data.frame' }, ATOMIC);
