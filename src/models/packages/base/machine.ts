/** The R session and the machine around it. */
import {
  ANY_COUNT,
  atLeast,
  constant,
  listOf,
  matrix,
  NULL,
  ONE,
  type Shape,
  stringOf,
  vector,
  ZERO,
} from '../../../../lattice/index.js';
import { isSetAtStart } from '../../../project/layouts/environ.js';
import { UNKNOWN_PART } from '../../../project/paths.js';
import type { Call } from '../../call.js';
import { ambient, configuring } from '../../dialects/vectors/console.js';
import { sketchOf, standingFor } from '../../dialects/vectors/paste.js';
import { describedRows, doing, meantFor } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import { BOOL, BOOLS, cellCount, NONE, NUMBER, NUMBERS, STRING, STRINGS } from '../../shared/cells.js';

const SET_BY_CODE = 'Sys.setenv';

/** As a path, a variable is taken to have the value that the process was started with, or its default (assumption A12). */
function likelyValue(name: string, call: Call): string | undefined {
  if (call.settings.has(`${SET_BY_CODE} ${name}`) || isSetAtStart(call.workspace, name)) return undefined;
  const fallback = call.has('unset') ? call.shape('unset') : NULL;
  const sketch = fallback.kind === 'vector' && fallback.element === 'string' ? sketchOf(fallback) : undefined;
  return call.start.environment.get(name) ?? (sketch || undefined);
}

function getenv(x: Shape, call: Call): Shape {
  const length = call.has('x') ? cellCount(x) : ZERO;
  // Without names to look up it gives all variables, with a class.
  if (length[0] === 0) return vector('string', ANY_COUNT, { classes: undefined });
  const name = stringOf(x);
  const likely = name === undefined ? undefined : likelyValue(name, call);
  return standingFor(vector('string', length), likely ?? UNKNOWN_PART);
}

function setenv(_: Shape, call: Call): Shape {
  const names = call.args.flatMap(({ name }) => (name ? [[`${SET_BY_CODE} ${name}`, ''] as const] : []));
  call.configure(new Map([...call.settings, ...names]));
  return BOOLS;
}

/** The whole command line starts with R's own path, which no machine shares. */
function commandArgs(_: Shape, call: Call): Shape {
  const isTrailing = call.args.length === 1 && call.flag('trailingOnly', false) === true;
  return (isTrailing && call.start.args) || vector('string', ANY_COUNT, { names: NONE });
}

/** Only a command line gives a process its arguments. */
const interactive = (_: Shape, call: Call): Shape => (call.start.args ? constant(false) : BOOL);

export default definePackage({
  rows: describedRows('base', {
    getOption: { roles: { default: 'lazy' }, effects: ['ambient'] },
    'Sys.getenv': ambient(getenv),
    'Sys.setenv': configuring(setenv),
    'Sys.unsetenv': configuring(BOOLS),
    'Sys.getlocale': ambient(vector('string', ONE)),
    'R.home': meantFor({ component: 'text' }, ambient(vector('string', ONE))),
    'Sys.setlocale': doing(STRING, 'configures'),
    'Sys.info': ambient(vector('string', atLeast(7))),
    'Sys.getpid': ambient(NUMBER),
    'Sys.which search searchpaths loadedNamespaces Sys.localeconv': ambient(STRINGS),
    'Sys.sleep': doing(NULL, 'invisible'),
    '.libPaths': doing(STRINGS, 'ambient', 'configures'),
    interactive: ambient(interactive),
    capabilities: ambient(BOOLS),
    'l10n_info R.Version': ambient(listOf()),
    commandArgs: doing(commandArgs, 'command-line'),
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
