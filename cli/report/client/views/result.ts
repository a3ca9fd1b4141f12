/** A result's lineage: its sample, its raw columns, and how its variables were made. */
import { groupBy } from '../../../../lattice/multimap.js';
import type { AuditModel } from '../../../../src/audit/audit.js';
import type { LineageStep, RawColumn, ResultLineage, VariableLineage } from '../../../../src/lineage/lineage.js';
import type { ResultRow } from '../../data.js';
import { type Child, chip, code, counted, html, link, paragraph, separated, span } from '../dom.js';
import { facts, inline, list, section } from '../lists/blocks.js';
import { fileLink, fileRow, inSeries, likeIt, placeLink, resultRow, statusChip, stepRow } from '../lists/rows.js';
import type { Report } from '../report.js';
import { codeBlock, heading, remarks, rows, stepLine, type View } from './view.js';

const FIRST_COLUMNS = 40;
const FIRST_STEPS = 8;
const FIRST_FILES = 6;
const FIRST_GAPS = 1;

const columnLink = ({ file, column, possible }: RawColumn): Child[] =>
  column === '*'
    ? ['all, which are not known']
    : [link({ file, column }, code(column)), possible && span('quiet', ' (perhaps)')];

const columnsIn = (sources: readonly RawColumn[]): unknown => sources.map(({ file, ...column }) => column);

const restrictionList = (report: Report, steps: readonly LineageStep[]): Child[] =>
  list('ol', steps, (step) => stepLine(report, step));

/** A model's weights and clusters are listed even where it has none, since that is what a reader wants to know. */
function modelFacts(model: AuditModel | undefined): Record<string, Child> {
  if (!model) return {};
  const { estimator, outcome, formula, family, treatment, fixedEffects, instruments, weights, cluster, vcov } = model;
  const given = { estimator, outcome, formula, family, treatment, 'fixed effects': fixedEffects, instruments, vcov };
  return {
    ...Object.fromEntries(Object.entries(given).map(([label, text]) => [label, text && code(text)])),
    weights: weights ? code(weights) : 'none found',
    cluster: cluster ? code(cluster) : 'none found',
  };
}

function sample(report: Report, { restrictions, models, complete }: ResultLineage): Child {
  const isShared = models.length > 1;
  const none = isShared
    ? 'No step drops rows of all of its models.'
    : `No step ${complete ? 'drops' : 'is known to drop'} rows.`;
  return section(
    'Sample restrictions',
    restrictions.length === 0 && paragraph(none),
    restrictions.length > 0 && isShared && paragraph('Shared by all of its models:'),
    restrictionList(report, restrictions),
  );
}

function rawColumns(report: Report, { inputs, sources, complete }: ResultLineage): Child {
  const byFile = groupBy(sources, ({ file }) => file);
  const said = (path: string): unknown => [report.file(path)?.status, columnsIn(byFile.get(path) ?? [])];
  const ofFile = ([path, ...others]: [string, ...string[]]): Child[] => {
    const [status, own] = [report.file(path)?.status, byFile.get(path) ?? []];
    const columns = (how: RawColumn['how']): Child[] =>
      inline(
        own.filter((source) => source.how === how),
        columnLink,
        FIRST_COLUMNS,
      );
    return [
      html('h4', {}, fileLink(report, path), ' ', status && statusChip(status)),
      facts({
        direct: columns('direct'),
        indirect: own.length > 0 ? columns('indirect') : 'only its rows count',
        likewise: inline(others, (other) => [fileLink(report, other, report.shortName(other))], FIRST_FILES),
      }),
    ];
  };
  const key =
    'The values of a direct column flow into the result. An indirect one only chooses, groups or matches rows.';
  return section(
    'Files and raw columns',
    inputs.length === 0 && paragraph(complete ? 'It uses no data file.' : 'No data file is known to be behind it.'),
    sources.length > 0 && html('p', { class: 'quiet' }, key),
    inputs.length > 0 && html('div', { class: 'blocks' }, list('ul', inSeries(inputs, String, said), ofFile)),
  );
}

function modelsApart(report: Report, { models, restrictions }: ResultLineage): Child {
  const identity = ({ file, line, code: text }: LineageStep): string => JSON.stringify([file, line, text]);
  const shared = new Set(restrictions.map(identity));
  const ofModel = (model: ResultLineage['models'][number]): Child[] => {
    const row = report.result(model.id);
    const own = model.restrictions.filter((step) => !shared.has(identity(step)));
    return [
      row && resultRow(row),
      own.length > 0 && paragraph('Further restricted by:'),
      ...restrictionList(report, own),
    ];
  };
  return models.length > 0 && section('Models', html('div', { class: 'rows' }, list('ul', models, ofModel)));
}

function variable(report: Report, { name, role, sources, chain }: VariableLineage): Child[] {
  const files = inSeries(
    [...groupBy(sources, ({ file }) => file)],
    ([file]) => file,
    ([, own]) => columnsIn(own),
  );
  const ofFile = (series: (typeof files)[number]): Child[] => {
    const [[file, own]] = series;
    return [...inline(own, columnLink, FIRST_COLUMNS), span('quiet', ` in ${report.shortName(file)}`), likeIt(series)];
  };
  return [
    html('h4', {}, code(name), ' ', role && chip('role', role === 'fixedEffects' ? 'fixed effects' : role)),
    facts({
      from: files.length > 0 ? list('ul', files, ofFile, FIRST_FILES) : 'no raw column that is known',
      'made by': list('ol', chain, (step) => stepLine(report, step), FIRST_STEPS),
    }),
  ];
}

/** The steps do not tell columns apart, so they may list more than matters to the result. */
async function byStepsAlone(report: Report, { step }: ResultRow): Promise<Child[]> {
  const flow = await report.flow();
  const { steps, files } = flow.leadingTo(step === undefined ? [] : [step]);
  const note =
    'Its columns were not traced, for the size of the code. These lists hold what is on the steps before it.';
  return [
    html('p', { class: 'banner warning' }, note),
    section(
      'Steps that can drop rows',
      rows(
        steps.filter(({ restricts }) => restricts),
        (one) => stepRow(flow, one),
      ),
    ),
    section(
      'Files read',
      rows(
        files.filter(({ readBy }) => readBy.length > 0),
        fileRow,
      ),
    ),
  ];
}

function byColumns(report: Report, lineage: ResultLineage): Child[] {
  const { gaps, variables } = lineage;
  const hidden = gaps.map((gap) => ({ ...gap, message: gap.reason }));
  const doubt = `Not complete: other sources and restrictions may be hidden at ${counted(gaps.length, 'place')}.`;
  return [
    gaps.length > 0 && html('div', { class: 'banner warning' }, doubt, remarks(report, hidden, FIRST_GAPS)),
    sample(report, lineage),
    modelsApart(report, lineage),
    rawColumns(report, lineage),
    variables.length > 0 &&
      section(
        'Variables',
        html(
          'div',
          { class: 'blocks' },
          list('ul', variables, (one) => variable(report, one)),
        ),
      ),
  ];
}

function relatives(report: Report, result: ResultRow): Child[] {
  const listed = report.listedFor(result);
  const others = report.overview.results.filter((one) => one !== result && report.listedFor(one) === listed);
  const byScript = groupBy(others, ({ file }) => file === result.file);
  return [
    section('Made and saved by', rows(byScript.get(true) ?? [], resultRow)),
    section('In other scripts, as a part or a repeat', rows(byScript.get(false) ?? [], resultRow)),
  ];
}

export async function resultView(report: Report, id: string): Promise<View | undefined> {
  const [result, lineage] = [report.result(id), await report.lineage(id)];
  if (!result || !lineage) return undefined;
  const { kind, title, variant, paths } = result;
  const content = [
    heading(chip(kind), span('name', title, variant && span('variant', ` ${variant}`))),
    codeBlock(lineage.code),
    facts({
      'made at': placeLink(report, result),
      'called by': list('ul', lineage.calls, (call) => stepLine(report, call)),
      writes: separated(paths.map((path) => fileLink(report, path))),
      ...modelFacts(report.overview.audit.models.find((model) => model.id === id)),
    }),
    ...(result.isUntraced ? await byStepsAlone(report, result) : byColumns(report, lineage)),
    ...relatives(report, result),
  ];
  return { title, content, lines: result };
}
