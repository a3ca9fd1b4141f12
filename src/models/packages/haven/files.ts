import { ATOMIC, certainNames, exactFields, openDataset, optionOf } from '../../../../lattice/index.js';
import { opaqueWriter, reader, writeContents, writer } from '../../dialects/files/files.js';
import { labelledColumn, readLabelled, unknownRows, withPlainColumns } from '../../dialects/files/labelled-files.js';
import { selectColumns } from '../../dialects/files/tidy-text.js';
import { definePackage, type Model } from '../../model.js';
import { withFields } from '../../shared/columns.js';

function havenReader(formals: string, format: string): Model {
  return reader(`${formals}, col_select:quoted, skip, n_max, .name_repair, ...`, (call, path) => {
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

function havenWriter(format: string): Model {
  return writer('data:data, path:resource, ...', (call, path) => {
    const data = call.shape('data');
    writeContents(call, path, format, data);
    return data.kind === 'dataset' ? withPlainColumns(data, data) : data;
  });
}

export default definePackage({
  rows: {
    'read_dta read_stata': havenReader('file:resource, encoding', 'dta'),
    read_sav: havenReader('file:resource, encoding, user_na:flag', 'sav'),
    read_spss: havenReader('file:resource, user_na:flag', 'sav'),
    read_sas: havenReader('data_file:resource, catalog_file, encoding, catalog_encoding', 'sas'),
    read_xpt: havenReader('file:resource', 'xpt'),
    write_dta: havenWriter('dta'),
    write_sav: havenWriter('sav'),
    write_xpt: opaqueWriter('data:data, path:resource, ...', (call) => call.unknown()),
  },
});
