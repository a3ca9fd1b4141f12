/** The constants of base R. */
import { constant, constants, listOf, object, openList, type Shape } from '../../../../lattice/index.js';
import { definePackage } from '../../model.js';
import { members, NUMBER, STRING, STRINGS } from '../../shared/cells.js';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const MONTHS = 'January February March April May June July August September October November December'.split(' ');

const VERSION = object(
  ['simple.list'],
  members('platform arch os system status major minor year month day language version.string nickname', STRING),
);

const BASE_CONSTANTS = new Map<string, Shape>(
  Object.entries({
    T: constant(true),
    F: constant(false),
    pi: constant(Math.PI),
    letters: constants(ALPHABET.split('')),
    LETTERS: constants(ALPHABET.toUpperCase().split('')),
    'month.name': constants(MONTHS),
    'month.abb': constants(MONTHS.map((month) => month.slice(0, 3))),
    '.Machine': openList({
      ...members('double.eps double.neg.eps double.xmin double.xmax double.digits sizeof.pointer', NUMBER),
      'integer.max': constant(2 ** 31 - 1),
    }),
    '.Platform': openList({
      ...members('OS.type dynlib.ext GUI endian pkgType path.sep r_arch', STRING),
      'file.sep': constant('/'),
    }),
    '.Options': listOf(),
    '.Library': STRING,
    '.Library.site': STRINGS,
    'R.version': VERSION,
    version: VERSION,
    'R.version.string': STRING,
  }),
);

export default definePackage({ value: (name) => BASE_CONSTANTS.get(name) });
