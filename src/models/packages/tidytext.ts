/** Tables with one token a row. */
import {
  ANY_COUNT,
  dataset,
  datasetWith,
  hasField,
  NULL,
  openDataset,
  removeUnknownFields,
  vector,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { assignColumns } from '../dialects/tidy/columns.js';
import { quotedName } from '../dialects/tidy/eval/injection.js';
import { expanding, reshaped } from '../dialects/tidy/layout.js';
import { reshape } from '../dialects/tidy/steps.js';
import { rebuilt, TIBBLE } from '../dialects/tidy/tables.js';
import { compoundVerb, deriving, mixedFrom } from '../dialects/tidy/verbs.js';
import { definePackage } from '../model.js';
import { requireColumns } from '../operations/demands.js';
import { lengthen } from '../operations/reshape.js';
import type { Table } from '../operations/traced.js';
import { allKnown } from '../shared/text.js';
import { columnNamed, columnsNamed, withoutColumns } from '../shared/unique-columns.js';

/** The texts of a group, or those with the same `collapse` columns, are joined first, and the other columns go. */
function tokens(call: Call, table: Table): Table {
  const data = table.shape;
  const [input, output] = [quotedName(call, 'input'), quotedName(call, 'output')];
  const fields = input !== undefined && !call.isAssigned(input) ? requireColumns(data.fields, [input]) : data.fields;
  const drops = input === output && input !== undefined ? false : call.flag('drop', true);
  const joins = data.groups?.length !== 0 || call.shape('collapse', NULL).kind !== 'null';
  const values = columnNamed(output, vector('string'));
  if (joins || input === undefined || drops === undefined || !hasField(fields, input)) {
    const columns = assignColumns(removeUnknownFields(fields), values);
    return mixedFrom(call, table, datasetWith(columns, { groups: undefined, classes: undefined }));
  }
  const result = reshaped(data, assignColumns(drops ? withoutColumns(fields, [input]) : fields, values), ANY_COUNT);
  return lengthen(call, expanding(table, [input], values, result));
}

function withWeights(call: Call, table: Table): Table {
  const added = columnsNamed(['tf', 'idf', 'tf_idf'], vector('number', ANY_COUNT, { classes: undefined }));
  const among = allKnown(['term', 'document', 'n'].map((formal) => quotedName(call, formal)));
  return deriving(call, table, among, added, rebuilt(table.shape, assignColumns(table.shape.fields, added)));
}

const TEXT = vector('string');

export default definePackage({
  traits: { 'unsafe to try': 'get_sentiments' },
  rows: {
    'unnest_tokens unnest_ngrams unnest_sentences unnest_lines unnest_paragraphs unnest_regex unnest_characters':
      compoundVerb('tbl:data, output:quoted, input:quoted, *', reshape('longer', 'input'), tokens),
    bind_tf_idf: compoundVerb('tbl:data, term:quoted, document:quoted, n:quoted', { kind: 'data-mutate' }, withWeights),
    get_stopwords: { signature: '*', result: dataset({ word: TEXT, lexicon: TEXT }, TIBBLE) },
    get_sentiments: {
      signature: 'lexicon',
      result(call) {
        const lexicon = call.string('lexicon', 'bing');
        if (lexicon === 'afinn') return dataset({ word: TEXT, value: vector('number') }, TIBBLE);
        const isNamed = lexicon === 'bing' || lexicon === 'nrc' || lexicon === 'loughran';
        return isNamed ? dataset({ word: TEXT, sentiment: TEXT }, TIBBLE) : openDataset({ word: TEXT }, TIBBLE);
      },
    },
    reorder_within: { signature: 'fun:callee, *', result: vector('factor') },
  },
});
