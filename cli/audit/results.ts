/** The sections on what a package makes: exhibits and models. Each gives its paragraphs. */
import { groupBy } from '../../lattice/index.js';
import type { Audit, AuditExhibit, AuditModel, AuditPlace } from '../../src/audit/index.js';
import { plural } from '../terminal.js';
import { code } from '../markdown.js';
import { bullets, pathsOf } from './needs.js';
import type { Style } from './style.js';

/** A line in a helper tells little without the line that calls it. */
function placeOf(item: AuditPlace & { readonly calls: readonly AuditPlace[] }, style: Style): string {
  const [call] = item.calls;
  const isElsewhere = call && (call.file !== item.file || call.line !== item.line);
  return style.place(item) + (isElsewhere ? ` from ${style.place(call)}` : '');
}

function exhibitRows(exhibits: readonly AuditExhibit[], style: Style): string[][] {
  const inputsOf = ({ inputs }: AuditExhibit): string => inputs.join('\0');
  return exhibits.map((exhibit, at) => {
    const { path, kind, chunk, inputs, complete } = exhibit;
    const before = exhibits[at - 1];
    const isRepeated = !style.options.all && inputs.length > 1 && before && inputsOf(before) === inputsOf(exhibit);
    const known = isRepeated ? 'as above' : style.files(inputs, 2);
    const shown = chunk
      ? `${kind} in chunk ${chunk.label === undefined ? '' : code(chunk.label)}`
      : `${kind}, not saved`;
    return [
      path === undefined ? shown.trim() : style.path(path),
      placeOf(exhibit, style),
      complete ? known || 'none' : known ? `${known} (+?)` : 'not known',
    ];
  });
}

export function exhibitsSection({ exhibits, unwrittenOutputs }: Audit, style: Style): string[] {
  const saved = exhibits.filter(({ path }) => path !== undefined);
  const inChunks = exhibits.filter(({ chunk }) => chunk);
  const listed = new Set(style.options.all ? exhibits : [saved, inChunks, exhibits].find(({ length }) => length > 0));
  const others = [
    ...groupBy(
      exhibits.filter((one) => !listed.has(one)),
      ({ file }) => file,
    ),
  ];
  style.isCut ||= others.length > 0;
  const unnamed = unwrittenOutputs.filter(({ namedBy }) => namedBy.length === 0);
  const rows = exhibitRows([...listed], style);
  const blocks = [
    ...bullets({
      '**Shipped, and written by no code**': style.files(pathsOf(unnamed.filter((one) => !one.perhapsWrittenAt)), 4),
      'Shipped, and perhaps written under a computed name': style.files(
        pathsOf(unnamed.filter((one) => one.perhapsWrittenAt)),
        3,
      ),
      'Shipped, and named only by programs that were not read': style.files(
        pathsOf(unwrittenOutputs.filter(({ namedBy }) => namedBy.length > 0)),
        3,
      ),
      'Shown without a file of their own': style.list(
        others.map(([file, own]) => `${own.length} in ${style.name(file)}`),
        3,
      ),
    }),
    ...style.table(['Table or figure', 'Made at', 'Raw inputs'], rows, 18),
  ];
  return blocks.length > 0 ? blocks : ['No table or figure was found.'];
}

/** The last step is the one that most often tells a fit's sample from the others'. */
function restrictionsOf(models: readonly AuditModel[], style: Style): string {
  const lists = new Map(models.map(({ restrictions }) => [restrictions.map(style.place).join(), restrictions]));
  if (lists.size > 1)
    return `${lists.size} sets of up to ${Math.max(...[...lists.values()].map(({ length }) => length))}`;
  const [steps = []] = lists.values();
  const last = steps.at(-1);
  if (!last) return 'none';
  if (style.options.all) return steps.map((step) => `${code(step.code)} at ${style.place(step)}`).join('; ');
  style.isCut ||= steps.length > 1;
  return (steps.length > 1 ? `${steps.length}, last ` : '') + style.code(last.code, 28);
}

function modelRow(models: readonly AuditModel[], style: Style): string[] {
  const [first] = models;
  if (!first) return [];
  const values = (key: 'outcome' | 'formula' | 'weights' | 'cluster', length: number, limit = 1): string =>
    style.list(
      [...new Set(models.flatMap((model) => model[key] ?? []))].map((one) => style.code(one, length)),
      limit,
    );
  const place = models.length > 1 ? style.place(first) : placeOf(first, style);
  const hasFormula = models.length === 1 || new Set(models.map(({ formula }) => formula)).size === 1;
  return [
    place,
    code(first.estimator) + (models.length > 1 ? ` × ${models.length}` : ''),
    values('outcome', 24, 2),
    hasFormula ? values('formula', 40) : plural(new Set(models.map(({ formula }) => formula)).size, 'formula'),
    values('weights', 20),
    values('cluster', 20),
    restrictionsOf(models, style) + (models.every(({ complete }) => complete) ? '' : ' (+?)'),
  ];
}

const MAX_MODEL_ROWS = 10;

export function modelsSection({ models }: Audit, style: Style): string[] {
  if (models.length === 0) return ['No fitted model was found.'];
  // The finest grouping that fits.
  const keys: ((model: AuditModel) => unknown)[] = [
    (model) => model,
    ({ file, line }) => `${line} ${file}`,
    ({ file, estimator, outcome }) => [file, estimator, outcome].join('\0'),
    ({ file, estimator }) => [file, estimator].join('\0'),
  ];
  const groupings = keys.map((key) => [...groupBy(models, key).values()]);
  const groups =
    groupings.find(({ length }) => style.options.all || length <= MAX_MODEL_ROWS) ?? groupings.at(-1) ?? [];
  style.isCut ||= groups.length < models.length;
  const heads = ['Fitted at', 'Estimator', 'Outcome', 'Formula', 'Weights', 'Clusters', 'Restrictions'];
  return [
    ...(groups.length < models.length
      ? [`${models.length} fits; a row for several gives the place of the first.`]
      : []),
    ...style.table(
      heads,
      groups.map((group) => modelRow(group, style)),
      MAX_MODEL_ROWS,
    ),
  ];
}
