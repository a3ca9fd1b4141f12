/** MATLAB's files, which hold arrays and structures by name. */
import { exactly, type Field, list, listOf, matrix, scalar, type Shape, unknown } from '../../../lattice/index.js';
import { type MatVariable, readMat } from '../../project/formats/index.js';
import type { Call } from '../call.js';
import { reader, type Reading, readShape } from '../dialects/files/files.js';
import { variablesWriter } from '../dialects/files/saved-objects.js';
import { definePackage } from '../model.js';
import { given } from '../operations/traced.js';
import type { SavedValue } from '../operations/write.js';
import { isClassless } from '../shared/cells.js';

const ANY_VARIABLE = unknown('a variable of a MAT file');

/** A plain matrix of numbers comes back as one. Anything else is converted by rules of its own. */
const readBack = (value: Shape): Shape =>
  value.kind === 'matrix' &&
  value.element === 'number' &&
  value.dims?.length === 2 &&
  isClassless(value) &&
  value.dims.every(([least]) => least > 1)
    ? { ...value, rowNames: undefined, columnNames: undefined }
    : ANY_VARIABLE;

const storedVariable = ({ dimensions }: MatVariable): Shape =>
  dimensions && dimensions.length > 1 && !dimensions.includes(0)
    ? matrix('number', dimensions.map(exactly))
    : ANY_VARIABLE;

function readMatFile(call: Call, path: Shape): Shape {
  const fixes = call.flag('fixNames', true);
  const listed = (variables: readonly Field[]): Shape =>
    list(variables.map(({ name, shape }) => ({ name: fixes ? name.replaceAll('_', '.') : name, shape })));
  // Other arguments can drop dimensions, or stop it early.
  const isPlain = !call.has('maxLength') && call.dots.every(({ name }) => name === 'verbose');
  const reading: Reading<Shape> = {
    key: ['mat', fixes],
    shipped: isPlain
      ? (file) => listed(readMat(file).map((one) => ({ name: one.name, shape: storedVariable(one) })))
      : undefined,
    written: ({ format, value }) =>
      format === 'mat' && value.kind === 'list'
        ? listed(value.fields.entries.map(({ name, shape }) => ({ name, shape: readBack(shape) })))
        : undefined,
  };
  return readShape(call, path, fixes === undefined ? undefined : reading) ?? listOf(ANY_VARIABLE);
}

/** Names with a dot, or too long for MATLAB, are changed on the way. */
const variablesOf = (call: Call): SavedValue[] =>
  call.dots.map((arg) => ({
    ...given(call, arg, arg.shape),
    name: /^[a-z]\w{0,30}$/i.test(arg.name ?? '') ? arg.name : undefined,
  }));

export default definePackage({
  rows: {
    readMat: reader('con:resource, maxLength, fixNames:flag, ...', readMatFile),
    writeMat: variablesWriter('con:resource, onWrite:callee, *', 'mat', variablesOf, scalar('number')),
  },
});
