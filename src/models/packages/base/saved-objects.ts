/** Saving and loading values as they are. */
import { constant, constants, NULL, unknown, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { argumentsOfCallTo, pathIn } from '../../dialects/files/connections.js';
import {
  objectReader,
  objectWriter,
  savedTogether,
  savedVariable,
  variablesReader,
  variablesWriter,
  writtenName,
} from '../../dialects/files/saved-objects.js';
import { WRITES } from '../../dialects/files/writers.js';
import { definePackage } from '../../model.js';
import { row } from '../../operations/operation.js';
import { given, independent } from '../../operations/traced.js';
import { type Save, type SavedValue, write } from '../../operations/write.js';

const LISTING = new Set(['ls', 'objects']);

/** The session may also have variables that the run has not seen, for which `undefined` stands. */
function listedNames(call: Call): readonly (string | undefined)[] {
  const listsAll = argumentsOfCallTo(call, call.arg('list'), LISTING)?.every(({ name }) => name?.startsWith('all'));
  const known = listsAll ? call.globalData().filter((name) => !name.startsWith('.')) : [];
  return call.strings('list', []) ?? [...known, undefined];
}

function variablesToSave(call: Call): SavedValue[] {
  const listed = listedNames(call).map((name) => ({ name, code: undefined }));
  const written = call.dots.map((arg) => ({ name: writtenName(arg), code: arg.code }));
  return [...listed, ...written].map(({ name, code }) =>
    call.has('envir')
      ? { name, ...given(call, call.arg('envir'), unknown('saved from another environment')) }
      : savedVariable(call, name, code),
  );
}

const saveImage = row(
  write,
  {
    signature: 'file:resource, compress:flag, *',
    effects: WRITES,
    step: { params: { path: 'file' } },
  },
  (call): Save => {
    const path = call.has('file') ? pathIn(call, call.arg('file')) : constant('.RData');
    const values = [...call.globalData(), undefined].map((name) => savedVariable(call, name));
    return { ...savedTogether(call, path, 'rdata', values), result: independent(NULL) };
  },
);

export default definePackage({
  rows: {
    readRDS: { ...objectReader('file:resource, refhook:callee', 'rds'), strict: true },
    saveRDS: {
      ...objectWriter('object, file:resource, refhook:callee, *', 'rds', NULL),
      strict: true,
    },
    load: {
      ...variablesReader('file:resource, envir:written, verbose:flag', 'rdata', (names) =>
        names ? constants(names, 'string') : vector('string'),
      ),
      strict: true,
    },
    save: variablesWriter('...:quoted, file:resource, compress:flag, *', 'rdata', variablesToSave, NULL),
    'save.image': saveImage,
  },
});
