/** The readers of delimited text. */
import {
  ANY_COLUMN,
  constant,
  type Field,
  list,
  object,
  openDataset,
  scalar,
  type Shape,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { opaqueReader } from '../../dialects/files/files.js';
import { COLLECTORS, delimitedRow, UNSEEN } from '../../dialects/files/tidy-text.js';
import { definePackage } from '../../model.js';

function columnSpec(call: Call, extra: Field[] = []): Shape {
  const columns = [...call.dots.map(({ name = '', shape }) => ({ name, shape })), ...extra];
  return object(['col_spec'], undefined, { columns: list(columns) });
}

export default definePackage({
  traits: {
    'tracks values': 'read_csv read_csv2 read_tsv read_delim',
  },
  rows: {
    read_csv: delimitedRow(','),
    read_csv2: delimitedRow(';'),
    read_tsv: delimitedRow('\t'),
    read_delim: delimitedRow(null),
    read_table: delimitedRow(''),
    read_fwf: opaqueReader('file:resource, col_positions, col_types, col_select:quoted, ...', {
      ...UNSEEN,
      classes: undefined,
    }),
    cols: { signature: '...', result: (call) => columnSpec(call) },
    cols_only: { signature: '...', result: (call) => columnSpec(call, [{ name: '.default', shape: constant('_') }]) },
    [Object.keys(COLLECTORS)
      .map((type) => `col_${type}`)
      .join(' ')]: {
      signature: '...',
      result: (call) => object([call.name.replace('col_', 'collector_'), 'collector']),
    },
    locale: {
      signature: 'date_names, *',
      result: (call) =>
        object(['locale'], undefined, {
          decimal_mark: call.shape('decimal_mark', call.has('grouping_mark') ? scalar('string') : constant('.')),
          encoding: call.shape('encoding', constant('UTF-8')),
        }),
    },
    problems: { signature: 'x', result: openDataset([], { flavor: 'tibble' }, ANY_COLUMN) },
  },
});
