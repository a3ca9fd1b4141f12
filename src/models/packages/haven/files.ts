import { ATOMIC, certainNames, exactFields, openDataset, optionOf } from '../../../../lattice/index.js';
import { reader } from '../../dialects/files/files.js';
import { labelledColumn, readLabelled, unknownRows, withPlainColumns } from '../../dialects/files/labelled-files.js';
import { selectColumns } from '../../dialects/files/tidy-text.js';
import { storedAs, writer } from '../../dialects/files/writers.js';
import { definePackage, type Model } from '../../model.js';
import { withFields } from '../../shared/columns.js';

function havenReader(file: string, format: string): Model {
  return reader(`${file}, col_select:quoted, *`, (call, path) => {
    const whole = readLabelled(call, path, format, 'tibble', labelledColumn);
    const data = call.has('skip') || call.has('n_max') ? unknownRows(whole) : whole;
    const unseen = openDataset([], { flavor: 'tibble', rows: data.rows }, ATOMIC);
    if (call.string('.name_repair', 'unique') !== 'unique') return unseen;
    if (!call.has('col_select')) return data;
    // The columns come in the file's order, whatever order the selection has.
    const selected = optionOf(selectColumns(call, data), 'dataset');
    const names = new Set(selected && certainNames(selected.fields));
    if (!selected?.fields.exact || !data.fields.exact)
      return openDataset(
        [...names].map((name) => ({ name, shape: ATOMIC })),
        unseen,
        ATOMIC,
      );
    return withFields(data, exactFields(data.fields.entries.filter(({ name }) => names.has(name))));
  });
}

const havenWriter = (format: string): Model =>
  writer('data:data+alias, path:resource, ...', {
    stores: storedAs(format),
    result: (_, data) => (data.kind === 'dataset' ? withPlainColumns(data, data) : data),
  });

export default definePackage({
  rows: {
    'read_dta read_stata': havenReader('file:resource', 'dta'),
    read_sav: havenReader('file:resource', 'sav'),
    read_spss: havenReader('file:resource', 'sav'),
    read_sas: havenReader('data_file:resource', 'sas'),
    read_xpt: havenReader('file:resource', 'xpt'),
    write_dta: havenWriter('dta'),
    write_sav: havenWriter('sav'),
    write_xpt: writer('data:data, path:resource, ...'),
  },
});
