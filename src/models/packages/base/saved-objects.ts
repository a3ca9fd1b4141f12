/** Saving and loading values as they are. */
import { constants, list, NULL, type Shape, unknown, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { pathIn, reader, UNKNOWN_CONTENTS, writeContents, writer } from '../../dialects/files/files.js';
import { detached, loadVariables, savedObject, writtenName } from '../../dialects/files/saved-objects.js';
import { definePackage } from '../../model.js';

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

export default definePackage({
  rows: {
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
  },
});
