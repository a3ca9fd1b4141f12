/** The R session and the machine around it. */
import { ANY_COUNT, atLeast, listOf, matrix, NULL, ONE, type Shape, vector, ZERO } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { ambient, configuring } from '../../dialects/vectors/console.js';
import { describedRows, doing } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import { BOOL, BOOLS, cellCount, NONE, NUMBER, NUMBERS, STRING, STRINGS } from '../../shared/cells.js';

function getenv(x: Shape, call: Call): Shape {
  const length = call.has('x') ? cellCount(x) : ZERO;
  // Without names to look up it gives all variables, with a class.
  return length[0] > 0 ? vector('string', length) : vector('string', ANY_COUNT, { classes: undefined });
}

export default definePackage({
  rows: describedRows('base', {
    getOption: { roles: { default: 'lazy' }, effects: ['ambient'] },
    'Sys.getenv': ambient(getenv),
    'Sys.setenv Sys.unsetenv': configuring(BOOLS),
    'Sys.getlocale R.home': ambient(vector('string', ONE)),
    'Sys.setlocale': doing(STRING, 'configures'),
    'Sys.info': ambient(vector('string', atLeast(7))),
    'Sys.getpid': ambient(NUMBER),
    'Sys.which search searchpaths loadedNamespaces Sys.localeconv': ambient(STRINGS),
    'Sys.sleep': doing(NULL, 'invisible'),
    '.libPaths': doing(STRINGS, 'ambient', 'configures'),
    interactive: ambient(BOOL),
    capabilities: ambient(BOOLS),
    'l10n_info R.Version': ambient(listOf()),
    commandArgs: doing(vector('string', ANY_COUNT, { names: NONE }), 'command-line'),
    gc: ambient(matrix('number')),
    '.Call .External .External2': { signature: '.NAME, *', effects: ['ffi'] },
    '.C .Fortran': {
      signature: '.NAME, *',
      result: listOf(),
      effects: ['ffi'],
    },
    'dyn.load dyn.unload': { roles: { x: 'resource' }, effects: ['ffi', 'file', 'reads', 'invisible'] },
    nullfile: STRING,
    'extSoftVersion La_version La_library iconvlist': ambient(STRINGS),
    'gc.time': ambient(NUMBERS),
    'getNamespaceExports getNamespaceVersion': ambient(STRINGS),
    setTimeLimit: configuring(NULL),
    readRenviron: { roles: { path: 'resource' }, result: BOOL, effects: ['file', 'reads', 'configures', 'invisible'] },
  }),
});
