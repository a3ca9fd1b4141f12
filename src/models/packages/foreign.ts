import { ATOMIC, listOf, listWith, NULL, oneOf, type Shape, truthOf, vector } from '../../../lattice/index.js';
import { type DataFile, readSpss, readTransport, Refusal, type StoredColumn } from '../../project/formats/index.js';
import type { Call } from '../call.js';
import { NUMBERS, textColumn } from '../dialects/files/cells.js';
import { opaqueReader, reader, type Reading, readShape, UNSEEN_FRAME } from '../dialects/files/files.js';
import { OLD_STATA_AS_FRAME, readAsFrame, renamingWriter } from '../dialects/files/labelled-files.js';
import { datasetOf, dbaseReading, readTable, withSyntacticNames } from '../dialects/files/stored-tables.js';
import { withOtherColumns } from '../dialects/files/text-source.js';
import { writer } from '../dialects/files/writers.js';
import { definePackage } from '../model.js';

/** foreign knows no dates in the files of SPSS and SAS. */
const plainColumn = ({ type }: StoredColumn, asFactor: boolean | undefined): Shape =>
  type === 'string' ? textColumn(asFactor ?? null) : type === 'atomic' ? ATOMIC : NUMBERS;

/** `as.data.frame()` gets the other arguments. */
const frameOptions = (call: Call): { asFactor: boolean | undefined } | undefined => {
  const [first, second] = call.dots;
  if (!first) return { asFactor: call.stringsAsFactors };
  return first.name === 'stringsAsFactors' && !second ? { asFactor: truthOf(first.shape) } : undefined;
};

function spssReading(call: Call, asFrame: boolean): Reading<Shape> | undefined {
  const options = asFrame ? frameOptions(call) : { asFactor: false };
  const usesLabels = call.flag('use.value.labels', true);
  const hasOtherRules = call.has('max.value.labels') || call.has('add.undeclared.levels');
  const column = (stored: StoredColumn): Shape => {
    if (!stored.hasValueLabels || usesLabels === false) return plainColumn(stored, options?.asFactor);
    // It overlooks the labels of long strings.
    return usesLabels && !hasOtherRules && stored.type !== 'string' ? vector('factor') : ATOMIC;
  };
  const shipped = (file: DataFile): Shape | undefined => {
    const table = readSpss(file);
    if (table.isZipped) throw new Refusal('is a compressed SPSS file (.zsav)');
    // Other names depend on the locale, and on `reencode`.
    if (table.columns.some(({ name }) => /[^ -~]/.test(name))) return undefined;
    const stored = datasetOf(table, { flavor: 'data.frame' }, column);
    const named = asFrame ? withSyntacticNames(stored) : stored;
    return table.hasSplitStrings ? withOtherColumns(named) : named;
  };
  return options && { key: ['foreign sav', asFrame, options, usesLabels, hasOtherRules], shipped };
}

function readSpssFile(call: Call, path: Shape): Shape {
  const asFrame = call.flag('to.data.frame', false);
  return readTable(call, path, asFrame === undefined ? undefined : spssReading(call, asFrame), UNSEEN_FRAME, (data) =>
    asFrame ? data : asFrame === false ? listWith(data.fields) : oneOf(data, listWith(data.fields)),
  );
}

/** A file of several tables gives a list of them. */
function readTransportFile(call: Call, path: Shape): Shape {
  const options = frameOptions(call);
  const anyTables = oneOf(UNSEEN_FRAME, listOf(UNSEEN_FRAME));
  const shipped = (file: DataFile): Shape => {
    const table = readTransport(file);
    if (table.version === 8) throw new Refusal('is a SAS transport file of version 8');
    const first = withSyntacticNames(
      datasetOf(table, { flavor: 'data.frame' }, (column) => plainColumn(column, options?.asFactor)),
    );
    return table.isOnlyTable ? first : oneOf(first, listOf(UNSEEN_FRAME));
  };
  return readShape(call, path, options && { key: ['foreign xpt', options], shipped }) ?? anyTables;
}

export default definePackage({
  traits: {
    'tracks values': 'read.dta',
  },
  rows: {
    'read.dta': reader('file:resource, *', (call, path) => readAsFrame(call, path, OLD_STATA_AS_FRAME)),
    'read.spss': reader('file:resource, use.value.labels:flag, to.data.frame:flag, *', readSpssFile),
    'read.xport': reader('file:resource, ...', readTransportFile),
    'read.dbf': reader('file:resource, as.is:flag', (call, path) =>
      readTable(call, path, dbaseReading(call.flag('as.is', false)), UNSEEN_FRAME),
    ),
    'read.arff': opaqueReader('file:resource, ...', UNSEEN_FRAME),
    'write.dta': renamingWriter('dataframe:data, file:resource, *'),
    'write.dbf': writer('dataframe:data, file:resource, ...', { result: NULL }),
  },
});
