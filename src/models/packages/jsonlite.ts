import { ATOMIC, mapFields, NULL, type Shape, vector } from '../../../lattice/index.js';
import { type DataFile, readJsonLines } from '../../project/formats/index.js';
import type { Call } from '../call.js';
import { reader, readShape } from '../dialects/files/files.js';
import { jsonReading, simplified } from '../dialects/files/json-values.js';
import { endingOf } from '../dialects/files/paths.js';
import { writer } from '../dialects/files/writers.js';
import { definePackage } from '../model.js';
import { withFields } from '../shared/columns.js';
import { NESTED } from '../shared/nested.js';

function readJsonFile(call: Call, path: Shape, byDefault: boolean): Shape {
  const [simplifies, flattens] = [call.flag('simplifyVector', byDefault), call.flag('flatten', false)];
  const isPlain = call.dots.length === 0 && !call.has('simplifyDataFrame') && !call.has('simplifyMatrix');
  const isKnown = isPlain && simplifies !== undefined && flattens !== undefined;
  return readShape(call, path, isKnown ? jsonReading(call, simplifies, flattens) : undefined) ?? NESTED;
}

/** Each page of lines is simplified on its own, so a column has a type only if no page can find another. */
function readRecordLines(call: Call, path: Shape): Shape {
  const shipped = (file: DataFile): Shape => {
    const lines = readJsonLines(file);
    const table = simplified(lines, false);
    if (table.kind !== 'dataset' || lines.kinds.size > 1) return NESTED;
    const isUniform = (name = ''): boolean =>
      [...(lines.members.get(name)?.kinds ?? [])].filter((kind) => kind !== 'null').length === 1;
    return withFields(
      table,
      mapFields(table.fields, (column, name) =>
        column.kind !== 'vector' ? NESTED : isUniform(name) ? column : ATOMIC,
      ),
    );
  };
  const isPlain = !call.has('handler') && call.dots.every(({ name }) => name === 'verbose' || name === 'pagesize');
  return readShape(call, path, isPlain ? { key: 'json lines', shipped } : undefined) ?? NESTED;
}

export default definePackage({
  rows: {
    fromJSON: reader('txt:resource, *', (call, path) =>
      /\.(geo)?json(\.gz)?$/i.test(endingOf(path)) ? readJsonFile(call, path, true) : NESTED,
    ),
    read_json: reader('path:resource, *', (call, path) => readJsonFile(call, path, false)),
    parse_json: { signature: 'json, *', result: NESTED },
    stream_in: reader('con:resource, handler:callee, ...', readRecordLines),
    toJSON: { signature: 'x, ...', result: vector('string', [1, 1], { classes: ['json'] }) },
    write_json: writer('x, path:resource, ...', { result: NULL }),
  },
});
