import { certainNames, type Dataset, hasField, type Names } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { calleeName, containsNode, nameOrString, walk } from '../../flowr/walk.js';
import type { Facts } from '../../interpreter/facts.js';
import { hasTrait } from '../../models/traits.js';
import type { AnalysisRun } from '../../program/index.js';
import { argumentOf, type LibraryCall, libraryCalls, shapeAs } from '../library-calls.js';
import { codeOf, describePlace } from '../places.js';
import type { Report, Rule } from '../rule.js';
import { closestName } from '../suggestions.js';
import { columnAccess, historyOf, makerOf, valueBehind } from '../table-history.js';

interface Wave {
  readonly label: string;
  readonly shape: Dataset;
  readonly node?: Expr;
}

/** The columns of which one missing value makes the expression missing. */
function strictColumns(facts: Facts, code: Expr): string[] {
  const names: string[] = [];
  walk(code, (node) => {
    const access = columnAccess(node);
    if (access) names.push(access.name);
    else if (node.kind === 'name' && facts.originsOf(node).length === 0) names.push(node.name);
    const callee = calleeName(node) ?? '';
    const passesGaps =
      /^[~|:I]$/.test(callee) || hasTrait(callee, 'Arith', 'Math', 'Compare', 'makes a factor', 'converts to numbers');
    return !access && (node.kind === 'block' || passesGaps);
  });
  return names;
}

function wavesOf(facts: Facts, bind: Expr): Wave[] {
  const { rows = [], indirectRows = [] } = facts.calleesOf(bind) ?? {};
  const stacks = [...rows, ...indirectRows].some(
    ({ name, model }) => model.stacksRows ?? hasTrait(name, 'stacks a list'),
  );
  return (bind.kind === 'call' && stacks ? bind.args : []).flatMap(({ value }): Wave[] => {
    const shape = shapeAs(facts, value, 'dataset');
    if (shape && value) return [{ label: `\`${codeOf(value)}\``, shape, node: value }];
    const { fields } = shapeAs(facts, value, 'list') ?? {};
    return (fields?.exact ? fields.entries : []).flatMap(({ shape: part }, at) =>
      part.kind === 'dataset' ? { label: `table ${at + 1}`, shape: part } : [],
    );
  });
}

/** The stacking that the table comes from, with the columns of it that the fit needs and the filters on the way. */
function traceToStack(
  facts: Facts,
  table: Expr,
  columns: Names,
): { bind: Expr; needed: Names; filters: Expr[] } | undefined {
  let needed = columns;
  const filters: Expr[] = [];
  for (const { node, kind, sets } of historyOf(facts, table)) {
    if (kind === 'data-bind') return { bind: node, needed, filters };
    if (!sets || kind === 'data-aggregate') return undefined;
    if (kind === 'data-filter' && node.kind === 'call')
      filters.push(...node.args.slice(1).flatMap(({ value }) => value ?? []));
    for (const [name, value] of [...sets].reverse())
      if (needed.includes(name))
        needed = [...new Set(needed.flatMap((column) => (column === name ? strictColumns(facts, value) : column)))];
  }
  return undefined;
}

function lostWave(run: AnalysisRun, call: LibraryCall): Report[] {
  const { facts } = run;
  const { node } = call;
  const table = argumentOf(call, 'data') ?? node.args.find(({ name }) => name === 'data')?.value;
  const formula = node.args.find(({ value }) => shapeAs(facts, value, 'formula'))?.value;
  const trace =
    table && formula && traceToStack(facts, table, strictColumns(facts, valueBehind(facts, formula) ?? formula));
  const stacked = shapeAs(facts, trace?.bind, 'dataset');
  if (!trace || !stacked) return [];
  const waves = wavesOf(facts, trace.bind).filter(({ shape }) => shape.rows[1] > 0);
  const conditions = [
    ...trace.filters,
    ...node.args.flatMap(({ name, value }) => (name === 'subset' && value ? value : [])),
  ];
  // A filter on what tells the waves apart may leave the wave out on purpose.
  const marksWave = (name: string): boolean =>
    hasField(stacked.fields, name) === true &&
    (/wave|year|round|period|source|survey/i.test(name) ||
      waves.every(({ shape }) => hasField(shape.fields, name) === false) ||
      waves.some((wave) => wave.node && makerOf(facts, wave.node, name)?.value?.kind === 'literal'));
  if (conditions.some((test) => containsNode(test, (part) => marksWave(nameOrString(part) ?? '')))) return [];
  for (const column of trace.needed) {
    const having = waves.find(({ shape }) => hasField(shape.fields, column));
    const lacking = waves.find(({ shape }) => hasField(shape.fields, column) === false);
    if (!having || !lacking) continue;
    const own = certainNames(lacking.shape.fields).filter(
      (name) => hasField(having.shape.fields, name) === false && hasField(stacked.fields, name),
    );
    if (own.length === 0) continue;
    const other = closestName(column, own) ?? (own.length === 1 ? own[0] : undefined);
    const place = describePlace(run, trace.bind, node);
    return [
      {
        node,
        message: `this fit loses every row of ${lacking.label}, which has no column \`${column}\` when it is stacked on ${place}`,
        suggestion: other
          ? `is it \`${other}\` there? Rename it before stacking`
          : 'give the column one name before stacking',
        cause: `wave ${trace.bind.id} ${column}`,
      },
    ];
  }
  return [];
}

export default {
  severity: 'warning',
  summary: 'A fit that loses one of the stacked tables, which names a column differently',
  doc: '`bind_rows`, `rbind.fill` and `rbindlist(fill = TRUE)` fill the column with NA, and the fit drops those rows. Not reported where the code fills the column afterwards, or filters on what tells the tables apart.',
  example:
    'one <- data.frame(hours = c(30, 40, 35), wage = c(9, 12, 11))\ntwo <- data.frame(hours = c(20, 45, 38), pay = c(7, 15, 12))\nfit <- lm(wage ~ hours, dplyr::bind_rows(one, two))',
  find: (run) =>
    libraryCalls(run.facts).flatMap((call) => (call.row.model.step?.kind === 'model-fit' ? lostWave(run, call) : [])),
} satisfies Rule;
