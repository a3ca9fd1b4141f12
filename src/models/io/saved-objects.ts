/** R's own formats, which keep values as they are: .rds and .RData. */
import {
  constants,
  type Field,
  joinAll,
  list,
  NULL,
  type Shape,
  stringOf,
  unknown,
  vector,
} from '../../../lattice/index.js';
import { readRData, readRds } from '../../project/data/index.js';
import type { Arg, Call } from '../call.js';
import type { Rows } from '../model.js';
import {
  pathIn,
  readAlternatives,
  reader,
  type Reading,
  readShape,
  UNKNOWN_CONTENTS,
  writeContents,
  writer,
} from '../dialects/files/files.js';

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

function save(call: Call, path: Shape): Shape {
  const listed = call.strings('list', []);
  const written = call.dots.map(writtenName);
  const variables = [...(listed ?? []), ...written].map((name, i) => {
    if (name === undefined) return undefined;
    // A name is evaluated where it is written, so that the pipeline knows what is saved.
    const own = call.dots[i - (listed?.length ?? 0)]?.code;
    const code = call.has('envir') ? undefined : own?.expr.kind === 'name' ? own : call.parse(`\`${name}\``);
    return { name, shape: code ? detached(call.evaluate(code)) : unknown('saved from another environment') };
  });
  if (listed && variables.every((variable) => variable !== undefined))
    writeContents(call, path, 'rdata', list(variables));
  else call.writeFile(path, UNKNOWN_CONTENTS);
  return NULL;
}

export const savedObjectRows: Rows = {
  readRDS: { ...reader('file:resource, refhook:callee', savedObject), strict: true },
  saveRDS: {
    ...writer('object, file:resource, ascii:flag, version, compress:flag, refhook:callee', (call, path) => {
      writeContents(call, path, 'rds', detached(call.shape('object')));
      return NULL;
    }),
    wholeUnions: true,
    strict: true,
  },
  load: {
    ...reader('file:resource, envir:written, verbose:flag', (call, path) => {
      const names = loadVariables(call, path, call.arg('envir')?.shape);
      return names ? constants(names, 'string') : vector('string');
    }),
    effects: ['file', 'reads', 'scope', 'invisible'],
    strict: true,
  },
  save: writer(
    '...:quoted, list, file:resource, ascii:flag, version, envir, compress:flag, compression_level, eval.promises:flag, precheck:flag',
    save,
    { subject: '...' },
  ),
  'save.image': {
    signature: 'file:resource, version, ascii:flag, compress:flag, safe:flag',
    result: (call) => {
      call.writeFile(call.has('file') ? pathIn(call, call.arg('file')) : constants(['.RData']), UNKNOWN_CONTENTS);
      return NULL;
    },
    effects: ['file', 'writes', 'invisible'],
    step: { kind: 'data-save', params: { path: 'file' } },
  },
};

export const readrObjectRows: Rows = {
  read_rds: reader('file:resource, refhook:callee', savedObject),
  write_rds: {
    ...writer(
      'x:alias, file:resource, compress:flag, version, refhook:callee, text:flag, path:resource, ...',
      (call, path) => {
        writeContents(call, call.shape('path', path), 'rds', detached(call.shape('x')));
        return call.shape('x');
      },
    ),
    wholeUnions: true,
    sharesArgument: true,
  },
};
