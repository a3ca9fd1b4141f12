/** What the panel beside the graph says about the project, a step or a file. */
import type { FileEntry, FileStatus, Step } from '../../../src/recognizer/pipeline.js';
import { baseName, detailOf, paramText } from '../../pipeline/labels.js';
import { nounOf } from './captions.js';
import { button, type Child, counted, html, span } from './dom.js';
import { type Actions, familyOf, isResult, type Report } from './report.js';
import { fileRow, placeText, row, section, stepRow } from './rows.js';

const STATUS_TEXT: Readonly<Record<FileStatus, string>> = {
  shipped: 'The project holds this file.',
  generated: 'A script writes this file.',
  url: 'The code fetches this from the web.',
  missing: 'The project does not hold this file, and no script writes it.',
  ambiguous: 'Several files of the project could be meant.',
  outside: 'This path leads out of the project.',
  unknown: 'The code computes this path, which is known only in part.',
};

const paragraph = (text: string): HTMLElement => html('p', {}, text);

function facts(entries: readonly (readonly [string, string])[]): Child {
  const rows = entries.flatMap(([key, value]) => [html('dt', {}, key), html('dd', {}, value)]);
  return rows.length > 0 && html('dl', {}, rows);
}

/** A model's weights and clusters are listed even where it has none, since that is what a reader wants to know. */
function paramsOf({ kind, params, subject, within }: Step): [string, string][] {
  const expected =
    kind === 'model-fit'
      ? { estimator: undefined, formula: undefined, weights: 'none found', cluster: 'none found' }
      : {};
  const all = { ...expected, ...params, [kind === 'model-fit' ? 'data' : 'object']: subject, 'in function': within };
  return Object.entries(all).flatMap(([key, value]) =>
    value === undefined || key === 'axis' ? [] : [[key, paramText(value)]],
  );
}

export function projectDetails(report: Report, actions: Actions): Child[] {
  const { pipeline, coverage } = report.data;
  const missing = pipeline.files.filter(({ status }) => status === 'missing');
  return [
    html('h2', {}, 'Overview'),
    paragraph(
      'Choose a model, table or figure to see where its data comes from and which rows are dropped on the way.',
    ),
    ...section('Missing files', missing, (file) => fileRow(file, () => actions.showFiles([file]))),
    ...section('Run order', pipeline.runOrder, ({ file, startedBy }) =>
      row(
        () => actions.showSource(file),
        [
          span('name', report.shortName(file)),
          startedBy && span('place', `from ${placeText(startedBy.file, startedBy.line)}`),
        ],
        undefined,
      ),
    ),
    html('p', { class: 'quiet' }, `The code was read, not run. ${coverage}`),
  ];
}

function lineageDetails(report: Report, actions: Actions, ends: readonly Step[]): Child[] {
  const lineage = report.lineage(ends);
  const ids = new Set(lineage.map(({ id }) => id));
  const listed = (step: Step, detail?: string): HTMLElement =>
    stepRow(report, step, () => actions.reveal(step), { detail });
  const restrictions = lineage.filter((step) => step.restricts);
  const models = lineage.filter((step) => step.kind === 'model-fit' && !ends.includes(step));
  const read = report.data.pipeline.files.filter(({ readBy }) => readBy.some((id) => ids.has(id)));
  const reachesData = (step: Step): boolean =>
    report.graph.someOutNeighbor(step.id, (id, other) => ids.has(id) && other.step.subject === step.output);
  const unread = lineage.filter((step) => step.kind === 'webr-opaque' && step.unmodelled && reachesData(step));
  const restriction = (step: Step): string => {
    if (step.kind === 'model-fit' && step.params.subset !== undefined) return `subset ${paramText(step.params.subset)}`;
    return step.kind === 'data-join' && step.params.type !== undefined
      ? `${detailOf(step)} (${step.inputs.join(', ')})`
      : detailOf(step);
  };
  return [
    ...section('Models', models, (step) => listed(step)),
    ...section('Sample restrictions', restrictions, (step) => listed(step, restriction(step))),
    ...(restrictions.length === 0
      ? [html('h3', {}, 'Sample restrictions'), paragraph('No step on the way is known to drop rows.')]
      : []),
    ...section('Calls on the way whose effect is not known', unread, (step) => listed(step)),
    ...section('Files read', read, (file) => fileRow(file, () => actions.showFiles([file]))),
  ];
}

export interface Offers {
  readonly trace?: () => void;
  readonly unfold?: () => void;
}

const offered = ({ trace, unfold }: Offers): HTMLElement =>
  html(
    'div',
    { class: 'offers' },
    trace && button({}, trace, 'Show only its lineage'),
    unfold && button({}, unfold, 'Unfold'),
  );

export function stepDetails(report: Report, actions: Actions, step: Step, offers: Offers): Child[] {
  const place = button(
    { class: 'place' },
    () => actions.showSource(step.file, step.line),
    placeText(step.file, step.line),
  );
  return [
    html('h2', {}, span(`chip ${familyOf(step)}`, nounOf(step)), span('name', report.titleOf(step)), place),
    step.evidence === 'assumed' &&
      paragraph(
        step.kind === 'model-fit'
          ? 'Assumed: the function is not known, but it is called as an estimator is.'
          : 'Assumed: the object may be a dataset, but the code does not prove it.',
      ),
    step.dead && paragraph('No run reaches this step.'),
    facts(paramsOf(step)),
    offered(offers),
    ...lineageDetails(report, actions, [step]),
  ];
}

export function foldDetails(report: Report, actions: Actions, steps: readonly Step[], offers: Offers): Child[] {
  const act = (step: Step) => (): void => (isResult(step) ? actions.trace([step]) : actions.reveal(step));
  return [
    html('h2', {}, counted(steps.length, 'folded step')),
    offered(offers),
    ...section('Steps', steps, (step) => stepRow(report, step, act(step))),
  ];
}

export function fileDetails(report: Report, actions: Actions, files: readonly FileEntry[], offers: Offers): Child[] {
  const [file, ...others] = files;
  if (!file || others.length > 0) {
    const rows = section('Files', files, (one) => fileRow(one, () => actions.showFiles([one])));
    return [html('h2', {}, counted(files.length, 'file')), offered(offers), ...rows];
  }
  const listed = (step: Step): HTMLElement => stepRow(report, step, () => actions.reveal(step));
  const guess = file.guessedFrom === undefined ? [] : [['in the code', file.guessedFrom] as const];
  return [
    html('h2', {}, span(`chip file ${file.status}`, file.status), span('name', baseName(file.path))),
    paragraph(
      STATUS_TEXT[file.status] + (file.status === 'generated' && file.present ? ' The project holds a copy.' : ''),
    ),
    facts([['path', file.path], ...guess]),
    offered(offers),
    ...section('Written by', report.steps(file.writtenBy), listed),
    ...section('Read by', report.steps(file.readBy), listed),
  ];
}
