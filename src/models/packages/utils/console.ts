/** The console, the session and its packages. */
import { ANY_FUNCTION, matrix, NULL, object, ONE, orNull, vector } from '../../../../lattice/index.js';
import { ambient, configuring, printing, writingText } from '../../dialects/vectors/console.js';
import { describedRows, doing } from '../../dialects/vectors/rules.js';
import { PACKAGE_VERSION } from '../../dialects/vectors/versions.js';
import { definePackage } from '../../model.js';
import { BOOL, members, NUMBER, optional, STRINGS } from '../../shared/cells.js';

const PROGRESS_BAR = object(['txtProgressBar'], members('getVal up kill', ANY_FUNCTION));

export default definePackage({
  rows: describedRows('utils', {
    'str flush.console': printing(),
    'View alarm': doing(NULL, 'invisible'),
    'capture.output': writingText((_, call) => (optional(call, 'file').kind === 'null' ? STRINGS : orNull(STRINGS))),
    timestamp: printing(STRINGS),
    menu: doing(NUMBER, 'asks-user'),
    askYesNo: doing(BOOL, 'asks-user'),
    'select.list': doing(STRINGS, 'asks-user'),
    txtProgressBar: doing(PROGRESS_BAR, 'prints'),
    setTxtProgressBar: printing(vector('number', ONE)),
    getTxtProgressBar: vector('number', ONE),
    getSrcDirectory: ambient(STRINGS),
    'object.size': vector('number', ONE, { classes: ['object_size'] }),
    sessionInfo: ambient(object(['sessionInfo'])),
    packageVersion: ambient(PACKAGE_VERSION),
    packageDescription: ambient(),
    'memory.limit memory.size': ambient(vector('any', ONE)),
    'help ?': { roles: { topic: 'quoted', e1: 'quoted', e2: 'quoted' }, effects: ['prints'] },
    compareVersion: NUMBER,
    citation: ambient(object()),
    'installed.packages': doing(matrix('string'), 'ambient', 'file', 'reads'),
    'install.packages update.packages': { effects: ['network', 'file', 'writes', 'process', 'invisible'] },
    'remove.packages': { effects: ['file', 'writes', 'invisible'] },
    Rprof: configuring(NULL),
    maintainer: ambient(vector('string', ONE)),
    packageDate: ambient(vector('date', ONE)),
  }),
});
