/** A result's lineage: its sample, its raw columns, and how its variables were made. */
import { groupBy } from '../../../../lattice/multimap.js';
import type { AuditModel } from '../../../../src/audit/audit.js';
import type { LineageStep, RawColumn, ResultLineage, VariableLineage } from '../../../../src/lineage/lineage.js';
import type { ResultRow } from '../../data.js';
import { type Child, chip, code, counted, html, link, paragraph, separated, span } from '../dom.js';
import { facts, inline, list, section } from '../lists/blocks.js';
import { fileLink, placeLink, resultRow, statusChip } from '../lists/rows.js';
import type { Report } from '../report.js';
import { codeBlock, heading, remarks, rows, stepLine, type View } from './view.js';

const FIRST_COLUMNS = 40;
const FIRST_STEPS = 8;
const FIRST_FILES = 6;

const columnLink = ({ file, column, possible }: RawColumn): Child[] =>
  column === '*' ? ['all, which are not known'] : [link({ file, column }, code(column)), possible && span('quiet', ' (perhaps)')];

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
  const ofFile = (path: string): Child[] => {
    const [status, own] = [report.file(path)?.status, byFile.get(path) ?? []];
    const columns = (how: RawColumn['how']): Child[] =>
      inline(own.filter((source) => source.how === how), columnLink, FIRST_COLUMNS);
    return [
      html('h4', {}, fileLink(report, path), ' ', status && statusChip(status)),
      facts({ direct: columns('direct'), indirect: columns('indirect') }) || paragraph('Only its rows count.'),
    ];
  };
  const key = 'The values of a direct column flow into the result. An indirect one only chooses, groups or matches rows.';
  return section(
    'Files and raw columns',
    inputs.length === 0 && paragraph(complete ? 'It uses no data file.' : 'No data file is known to be behind it.'),
    sources.length > 0 && html('p', { class: 'quiet' }, key),
    inputs.length > 0 && html('div', { class: 'blocks' }, list('ul', inputs, ofFile)),
  );
}

function modelsApart(report: Report, { models, restrictions }: ResultLineage): Child {
  const identity = ({ file, line, code: text }: LineageStep): string => JSON.stringify([file, line, text]);
  const shared = new Set(restrictions.map(identity));
  const ofModel = (model: ResultLineage['models'][number]): Child[] => {
    const row = report.result(model.id);
    const own = model.restrictions.filter((step) => !shared.has(identity(step)));
    return [row && resultRow(row), own.length > 0 && paragraph('Further restricted by:'), ...restrictionList(report, own)];
  };
  return models.length > 0 && section('Models', html('div', { class: 'rows' }, list('ul', models, ofModel)));
}

function variable(report: Report, { name, role, sources, chain }: VariableLineage): Child[] {
  const ofFile = ([file, own]: [string, RawColumn[]]): Child[] => [
    ...inline(own, columnLink, FIRST_COLUMNS),
    span('quiet', ` in ${report.shortName(file)}`),
  ];
  const files = [...groupBy(sources, ({ file }) => file)];
  return [
    html('h4', {}, code(name), ' ', role && chip('role', role === 'fixedEffects' ? 'fixed effects' : role)),
    facts({
      from: files.length > 0 ? list('ul', files, ofFile, FIRST_FILES) : 'no raw column that is known',
      'made by': list('ol', chain, (step) => stepLine(report, step), FIRST_STEPS),
    }),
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
  const { calls, gaps, variables } = lineage;
  const doubt = `Not complete: other sources and restrictions may be hidden at ${counted(gaps.length, 'place')}, listed below.`;
  const content = [
    heading(chip(kind), span('name', title, variant && span('variant', ` ${variant}`))),
    codeBlock(lineage.code),
    facts({
      'made at': placeLink(report, result),
      'called by': list('ul', calls, (call) => stepLine(report, call)),
      writes: separated(paths.map((path) => fileLink(report, path))),
      ...modelFacts(report.overview.audit.models.find((model) => model.id === id)),
    }),
    gaps.length > 0 && html('p', { class: 'banner warning' }, doubt),
    sample(report, lineage),
    modelsApart(report, lineage),
    rawColumns(report, lineage),
    variables.length > 0 &&
      section('Variables', html('div', { class: 'blocks' }, list('ul', variables, (one) => variable(report, one)))),
    section('What is not known', remarks(report, gaps.map((gap) => ({ ...gap, message: gap.reason })))),
    ...relatives(report, result),
  ];
  return { title, content, lines: result };
}
