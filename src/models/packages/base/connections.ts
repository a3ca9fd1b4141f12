/** Connections, and reading and writing lines. */
import {
  ANY_COLUMN,
  ANY_VECTOR,
  constant,
  listOf,
  NULL,
  ONE,
  optionOf,
  orNull,
  scalar,
  type Shape,
  stringOf,
  stringsOf,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { runCommands } from '../../dialects/files/commands.js';
import { isConnection, isConsole, pathIn } from '../../dialects/files/connections.js';
import { contentsOf, opaqueReader, UNKNOWN_CONTENTS } from '../../dialects/files/files.js';
import { definePackage, type Model } from '../../model.js';

const ANY_CONNECTION = vector('number', ONE, { classes: undefined });
const connection = (kind: string): Shape => vector('number', ONE, { classes: [kind, 'connection'] });

/** Its class is left open: `file()` takes it from how the file is compressed, and `url()` from its method. */
function openConnection(call: Call): Shape {
  const description = call.shape('description', constant(''));
  const path = stringOf(description) ?? optionOf(description, 'vector')?.standsFor;
  return { ...ANY_CONNECTION, standsFor: isConsole(description) ? undefined : path };
}

/** Neither the console nor a connection whose file is out of sight. */
function isFile(path: Shape): boolean {
  if (path.kind === 'vector' && isConnection(path)) return path.standsFor !== undefined;
  return path.kind !== 'null' && !isConsole(path);
}

function readLinesFrom(call: Call, formal: string): void {
  const path = pathIn(call, call.arg(formal));
  if (call.has(formal) && isFile(path)) call.readFile(path);
}

/** The contents that `writeLines` leaves, where the code spells them out. */
function spelledLines(call: Call, path: Shape): Shape | undefined {
  const value = call.shape('text');
  const isWhole = call.has('text') && !call.has('sep') && !isConnection(path);
  return isWhole && value.kind === 'vector' && stringsOf(value) && !value.private
    ? contentsOf({ format: 'lines', value })
    : undefined;
}

function lineWriter(signature: string, formal: string, result: (call: Call) => Shape, usual?: string): Model {
  return {
    signature,
    result(call) {
      const path = call.has(formal) ? pathIn(call, call.arg(formal)) : constant(usual ?? '');
      if (isFile(path)) call.writeFile(path, spelledLines(call, path) ?? UNKNOWN_CONTENTS);
      return result(call);
    },
    effects: ['file', 'writes', 'prints', 'invisible'],
  };
}

function scan(call: Call): Shape {
  readLinesFrom(call, 'file');
  const what = call.shape('what', scalar('number'));
  if (what.kind === 'vector') return vector(what.classes?.length === 0 ? what.element : 'any');
  return what.kind === 'list' ? listOf(orNull(ANY_COLUMN)) : ANY_VECTOR;
}

export default definePackage({
  rows: {
    'file gzfile bzfile xzfile': {
      signature: 'description:resource, open, ...',
      result: openConnection,
      effects: ['file'],
    },
    url: { signature: 'description:resource, open, ...', result: openConnection, effects: ['network'] },
    unz: { signature: 'description:resource, *', result: connection('unz'), effects: ['file'] },
    gzcon: { signature: 'con:handle, ...', result: connection('gzcon') },
    pipe: {
      signature: 'description:injectable, *',
      result: (call) => (runCommands(call, [call.shape('description')]), connection('pipe')),
      effects: ['process'],
    },
    textConnection: {
      signature: 'object, *',
      result(call) {
        const variable = /^[wa]/.test(call.string('open', 'r') ?? '') ? call.string('object') : undefined;
        if (variable !== undefined) call.define(variable, vector('string'));
        return connection('textConnection');
      },
    },
    'stdin stdout stderr': { signature: '', result: ANY_CONNECTION, strict: true },
    'open flush': { signature: 'con:handle, ...', result: NULL, effects: ['generic', 'invisible'] },
    close: { signature: 'con:handle, ...', result: orNull(scalar('number')), effects: ['generic', 'invisible'] },
    closeAllConnections: { signature: '', result: NULL, effects: ['invisible'] },
    isOpen: { signature: 'con:handle, rw', result: scalar('bool') },
    readLines: {
      signature: 'con:resource, *',
      result: (call) => (readLinesFrom(call, 'con'), vector('string')),
      effects: ['file', 'reads'],
    },
    readChar: {
      signature: 'con:resource, *',
      result: (call) => (readLinesFrom(call, 'con'), vector('string')),
      effects: ['file', 'reads'],
    },
    scan: { signature: 'file:resource, what, nmax, n, sep, ...', result: scan, effects: ['file', 'reads'] },
    dget: opaqueReader('file:resource, keep.source:flag', (call) => call.unknown()),
    writeLines: lineWriter('text, con:resource, *', 'con', () => NULL),
    write: lineWriter('x, file:resource, *', 'file', () => NULL, 'data'),
    'writeBin writeChar': {
      ...lineWriter('object, con:resource, ...', 'con', (call) => call.unknown()),
      effects: ['file', 'writes', 'invisible'],
    },
    dput: lineWriter('x:alias, file:resource, control', 'file', (call) => call.shape('x')),
    sink: {
      ...lineWriter('file:resource, *', 'file', () => NULL),
      effects: ['file', 'writes', 'configures', 'invisible'],
      step: { kind: 'webr-opaque', diverts: true },
    },
  },
});
