/** Saving and loading values as they are. */
import { constant, constants, NULL, unknown, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { pathIn } from '../../dialects/files/connections.js';
import { contentsOf, UNKNOWN_CONTENTS } from '../../dialects/files/files.js';
import {
  objectReader,
  objectWriter,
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

function variablesToSave(call: Call): SavedValue[] {
  const listed = (call.strings('list', []) ?? [undefined]).map((name) => ({ name, code: undefined }));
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
  (call): Save => ({
    path: call.has('file') ? pathIn(call, call.arg('file')) : constant('.RData'),
    values: [],
    contents: contentsOf({ format: 'rdata', value: UNKNOWN_CONTENTS }),
    layout: 'mixed',
    result: independent(NULL),
  }),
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
