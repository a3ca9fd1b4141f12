/** Survey designs, whose table is their member `variables`, and dplyr's verbs on them. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ANY_DATASET,
  constant,
  constants,
  type Dataset,
  datasetWith,
  type Field,
  type Fields,
  findField,
  isAmong,
  isClosed,
  loosen,
  mapFields,
  type Names,
  NO_FIELDS,
  object,
  type Shape,
} from '../../../../lattice/index.js';
import { containsNode, isCallTo } from '../../../flowr/walk.js';
import type { Arg, Call } from '../../call.js';
import { selectFormal } from '../../dialects/tidy/select/evaluate.js';
import { FRAME, groupColumns, TIBBLE } from '../../dialects/tidy/tables.js';
import { mixedFrom } from '../../dialects/tidy/verbs.js';
import { definePackage, type Model, type Rows } from '../../model.js';
import { compound } from '../../operations/operation.js';
import { everything, selectedFields, selectedNames } from '../../operations/selection.js';
import { argument } from '../../operations/traced.js';
import { renameFields } from '../../shared/columns.js';
import { words } from '../../shared/text.js';
import { fieldsFrom, sideBySide, UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';

const SAMPLED = ['tbl_svy', 'survey.design2', 'survey.design'];
const REPLICATED = ['tbl_svy', 'svyrep.design'];
const GROUPED = 'grouped_svy';

function variablesOf(design: Shape): Dataset {
  const member = design.kind === 'object' ? findField(design.fields, 'variables')?.shape : undefined;
  return member?.kind === 'dataset' ? member : ANY_DATASET;
}

const asVariables = ({ fields, rows }: Dataset): Dataset => datasetWith(fields, { ...TIBBLE, rows });

const DESIGN_FORMALS = ['ids', 'probs', 'strata', 'fpc', 'weights', 'repweights', 'rscales'];

/** Its arguments select columns. Some versions drop the groups of the table, and others keep them. */
function fromTable(call: Call, data: Dataset, classes: Names): Shape {
  let { fields } = data;
  const named = new Map<string, Names>();
  // `ids = 1` says that there are no clusters.
  for (const formal of DESIGN_FORMALS.filter((name) => call.arg(name)?.code?.expr.kind !== 'literal')) {
    const selected = selectFormal(call, fields, formal);
    fields = selected.fields;
    named.set(formal, selectedNames(selected.selection) ?? []);
  }
  if (call.has('pps')) return object();
  const chosen = selectFormal(call, fields, 'variables', everything);
  const variables = asVariables({ ...data, fields: selectedFields(chosen.fields, chosen.selection) });
  const columnsIn = (...formals: string[]): Shape =>
    constants(
      formals.flatMap((formal) => named.get(formal) ?? []),
      'string',
    );
  // A fit to the design shows these as its own.
  const memory = { weights: columnsIn('weights', 'probs'), cluster: columnsIn('ids'), strata: columnsIn('strata') };
  return object(
    classes,
    { variables: data.groups?.length === 0 ? variables : { ...variables, groups: undefined } },
    memory,
  );
}

/** The method matches it to one of its selections, by position or by the start of a name. */
const maySelect = ({ name = '' }: Arg): boolean =>
  [...DESIGN_FORMALS, 'variables'].some((formal) => formal.startsWith(name));

function designing(classesOf: (call: Call) => Names): Model {
  const selections = [...DESIGN_FORMALS, 'variables'].map((formal) => `${formal}:quoted`);
  return compound(
    {
      signature: `.data:data, ${selections.slice(0, 3).join(', ')}, ...:quoted, ${selections.slice(3).join(', ')}, pps`,
    },
    (call) => {
      const input = argument(call, '.data');
      if (input.shape.kind === 'dataset')
        return mixedFrom(
          call,
          input,
          call.dots.some(maySelect) ? object() : fromTable(call, input.shape, classesOf(call)),
        );
      const own = input.shape.kind === 'object' && !call.name.endsWith('_rep') ? input.shape : undefined;
      if (own?.classes?.includes('tbl_svy')) return input;
      const classes = own?.classes && ['tbl_svy', ...own.classes];
      const design = object(classes, classes && { variables: asVariables(variablesOf(input.shape)) });
      return mixedFrom(call, input, own ? { ...design, attributes: own.attributes } : design);
    },
  );
}

const designOf = (call: Call): Shape => call.arg('.data')?.shape ?? call.arg('data')?.shape ?? call.shape('x');

/** Runs a verb on the design's table. */
function onVariables(call: Call, verb: string, args: readonly Arg[] = call.dots): Shape {
  return call.delegate(verb, [{ shape: variablesOf(designOf(call)) }, ...args]);
}

/** `interact()` makes one column of several, which a summary takes apart again. */
const interacts = (call: Call): boolean =>
  call.dots.some(({ code }) => code && containsNode(code.expr, (node) => isCallTo(node, 'interact')));

function changed(call: Call, verb: string): Shape {
  const design = designOf(call);
  const result = interacts(call) ? ANY_DATASET : onVariables(call, verb);
  if (result.kind === 'unreachable' || design.kind !== 'object')
    return result.kind === 'unreachable' ? result : call.unknown();
  // A design that is calibrated keeps the rows that a filter rejects.
  const variables = result.kind === 'dataset' ? { ...result, rows: ANY_COUNT } : ANY_DATASET;
  const own = design.classes?.filter((name) => name !== GROUPED);
  const isGrouped =
    verb.endsWith(':group_by') ||
    (verb.endsWith(':ungroup') ? variables.groups && variables.groups.length > 0 : design.classes?.includes(GROUPED));
  const classes = own && isGrouped !== undefined ? [...(isGrouped ? [GROUPED] : []), ...own] : undefined;
  return { ...object(classes, { variables }), attributes: design.attributes };
}

const isEstimates = (shape: Shape): shape is Dataset =>
  shape.kind === 'dataset' && shape.fields.entries.every(({ name }) => name === 'coef' || name.startsWith('_'));

function unpacked(entry: Field, keys: Names | undefined): Fields {
  const { name, shape, optional } = entry;
  if (isEstimates(shape) && !optional)
    return renameFields(shape.fields, (suffix) => (suffix === 'coef' ? name : name + suffix));
  // What a function without a row makes of an estimate may be one too.
  return shape.kind === 'vector' || isAmong(keys, name) ? fieldsFrom([entry]) : UNKNOWN_COLUMNS;
}

function summary(call: Call, args: readonly Arg[] = call.dots): Shape {
  const result = onVariables(call, 'dplyr::summarise', args);
  if (result.kind !== 'dataset' || call.flag('.unpack', true) === false) return result;
  const keys = variablesOf(designOf(call)).groups;
  const parts = result.fields.entries.map((entry) => unpacked(entry, keys));
  const fields = sideBySide(...parts, isClosed(result.fields) ? NO_FIELDS : UNKNOWN_COLUMNS);
  return datasetWith(result.fields.exact ? fields : loosen(fields), { ...result, flavor: 'tibble' });
}

/** `survey_count()` and `survey_tally()` are totals by group. */
function counted(call: Call): Shape {
  const variables = variablesOf(call.shape('x'));
  const grouped = call.delegate('dplyr::group_by', [
    { shape: variables },
    ...call.dots,
    { name: '.add', shape: constant(true) },
  ]);
  const vartype = call.has('vartype') ? [{ name: 'vartype', shape: call.shape('vartype') }] : [];
  const total = call.delegate('srvyr::survey_total', vartype);
  const name = call.string('name', 'n');
  if (grouped.kind !== 'dataset' || name === undefined || interacts(call))
    return grouped.kind === 'unreachable' ? grouped : ANY_DATASET;
  const groups = variables.groups?.length === 0 ? [] : undefined;
  return datasetWith(sideBySide(groupColumns(grouped), unpacked({ name, shape: total }, [])), { ...TIBBLE, groups });
}

/** A design is one object, so any of its columns may count. */
const method = (run: (call: Call) => Shape, more = '', formal = '.data'): Model => ({
  signature: `${formal}, ...:quoted${more}`,
  result: run,
});

const changing = (home: string, formal: string, names: string): Rows =>
  Object.fromEntries(
    words(names).map((name) => [`${name}.tbl_svy`, method((call) => changed(call, `${home}::${name}`), '', formal)]),
  );

export default definePackage({
  rows: {
    as_survey_design: designing(() => SAMPLED),
    as_survey_rep: designing(() => REPLICATED),
    as_survey: designing((call) => (call.has('repweights') ? REPLICATED : SAMPLED)),
    ...changing('dplyr', '.data', 'filter mutate transmute select rename rename_with group_by'),
    ...changing('dplyr', 'x', 'ungroup semi_join anti_join'),
    ...changing('tidyr', 'data', 'drop_na'),
    'summarise.tbl_svy summarize.tbl_svy': method(summary, ', .unpack:flag'),
    cascade: method((call) => {
      const result = summary(call);
      // The rows of the margins put a filler into the keys.
      return result.kind === 'dataset'
        ? datasetWith(
            mapFields(result.fields, () => ANY_COLUMN),
            { groups: undefined },
          )
        : result;
    }, ', .fill, .fill_level_top:flag, .groupings'),
    'pull.tbl_svy': method((call) => onVariables(call, 'dplyr::pull')),
    'as_tibble.tbl_svy': { signature: 'x, ...', result: (call) => asVariables(variablesOf(call.shape('x'))) },
    'as.data.frame.tbl_svy': {
      signature: 'x, ...',
      result: (call) => ({ ...asVariables(variablesOf(call.shape('x'))), ...FRAME }),
    },
    survey_count: { signature: 'x, ...:quoted, wt:quoted, *', result: counted },
    survey_tally: { signature: 'x, wt:quoted, *', result: counted },
  },
});
