/** Version numbers. They are lists, and stay so where other values become atomic. */
import { isKind, join, joinAll, type Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { describedRows, doing, type Rule } from '../../dialects/vectors/rules.js';
import { PACKAGE_VERSION, R_VERSION, VERSION } from '../../dialects/vectors/versions.js';
import { definePackage } from '../../model.js';
import { BOOL, BOOLS, hasClass, type Transfer } from '../../shared/cells.js';

const same: Rule = { signature: '...', result: (x) => x };
const methods = (generics: string): string => generics.replace(/\S+/g, '$&.numeric_version');

/** A version of a narrower class keeps it. */
const converting =
  (version: Shape): Transfer =>
  (x) =>
    isKind(x, 'vector', 'null')
      ? version
      : hasClass(x, 'package_version')
        ? x
        : joinAll([version, PACKAGE_VERSION, R_VERSION]);

/** Versions of different classes, or with text among them, are combined under the widest class. */
function combined(first: Shape, call: Call): Shape {
  const classes = call.dots.map(({ shape }) =>
    shape.kind === 'object' ? shape.classes?.join() : shape.kind === 'vector' ? 'numeric_version' : undefined,
  );
  if (classes.includes(undefined)) return join(first, VERSION);
  return new Set(classes).size === 1 ? first : VERSION;
}

export default definePackage({
  rows: describedRows('base', {
    getRversion: doing(R_VERSION, 'ambient'),
    R_system_version: R_VERSION,
    numeric_version: VERSION,
    package_version: (x) => (x.kind === 'vector' ? PACKAGE_VERSION : join(PACKAGE_VERSION, R_VERSION)),
    'as.numeric_version': converting(VERSION),
    'as.package_version': converting(PACKAGE_VERSION),
    'is.numeric_version is.package_version': BOOL,
    [methods('[ rep rev sort unique')]: same,
    [methods('c')]: { signature: '..., recursive:flag', result: combined },
    [methods('min max range')]: { signature: '..., na.rm:flag', result: combined },
    [methods('== != < <= > >=')]: { signature: 'e1, e2', result: BOOLS },
  }),
});
