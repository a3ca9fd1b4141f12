/** What is written on a box. */
import { groupBy } from '../../../../lattice/multimap.js';
import type { FileEntry, Step } from '../../../../src/recognizer/pipeline.js';
import type { Box } from '../../../pipeline/diagram.js';
import { baseName, detailOf, verbOf } from '../../../pipeline/labels.js';
import { classes, counted } from '../dom.js';
import { familyOf, type Flow, isResult, nounOf } from '../flow.js';
import type { Report } from '../report.js';

export interface Caption {
  readonly tag: string;
  readonly title: string;
  readonly detail: string;
  readonly corner: string;
  readonly look: string;
}

function filesCaption(files: readonly [FileEntry, ...FileEntry[]]): Caption {
  const [{ path, status }] = files;
  const names = files.map((file) => baseName(file.path));
  const folder = path.slice(0, path.length - baseName(path).length);
  const [title, detail] =
    files.length > 1 ? [counted(files.length, 'file'), names.join(', ')] : [baseName(path), folder];
  return { tag: '', title, detail, corner: status, look: classes('file', status, files.length > 1 && 'folded') };
}

const tally = (labels: readonly string[], write: (count: number, label: string) => string): string[] =>
  [...groupBy(labels, String)].map(([label, alike]) => write(alike.length, label));

function stepsCaption(report: Report, flow: Flow, steps: readonly [Step, ...Step[]]): Caption {
  const [first] = steps;
  const last = steps.at(-1) ?? first;
  const isAssumed = steps.some((step) => step.evidence === 'assumed');
  const restricts = steps.some((step) => step.restricts);
  const look = classes(
    familyOf(first),
    isAssumed && 'assumed',
    first.dead && 'dead',
    steps.length > 1 && 'folded',
    restricts && 'restricts',
  );
  const lines = last.line > first.line ? `${first.line}–${last.line}` : first.line;
  const corner = `${isAssumed ? 'assumed ' : ''}${first.dead ? 'never runs ' : ''}:${lines}`;
  const results = steps.flatMap(({ id }) => report.resultsAt(id)).map((result) => report.listedFor(result).title);
  const title = [...new Set(results)].join(', ') || (flow.nameOf(last) ?? '');
  if (steps.length === 1)
    return {
      tag: nounOf(first),
      title,
      detail: isResult(first) && first.kind !== 'model-fit' ? first.code : detailOf(first),
      corner,
      look,
    };
  if (steps.some((step) => step.kind !== first.kind)) {
    const detail = tally(
      steps.map(({ kind }) => verbOf(kind)),
      (count, verb) => `${count} ${verb}`,
    ).join(', ');
    return { tag: counted(steps.length, 'step'), title, detail, corner, look };
  }
  const gist = ({ params, kind, call, code }: Step): string =>
    String((kind === 'data-filter' ? params.condition : (params.estimator ?? params.columns)) ?? call ?? code);
  const tag = `${first.kind === 'plot' ? 'plot' : nounOf(first)} ×${steps.length}`;
  return { tag, title, detail: [...new Set(steps.map(gist))].join(', '), corner, look };
}

export function captionOf(report: Report, flow: Flow, box: Box): Caption {
  if (box.type === 'files') return filesCaption(box.files);
  if (box.type === 'steps') return stepsCaption(report, flow, box.steps);
  const results = box.steps.flatMap(({ id }) => report.resultsAt(id)).filter(({ listedUnder }) => !listedUnder);
  const dataSteps = box.steps.filter((step) => familyOf(step) === 'data').length;
  const kinds = results.map(({ kind }) => (kind === 'data' ? 'data file' : kind));
  const parts = [...tally(kinds, counted), dataSteps > 0 && counted(dataSteps, 'data step')];
  return {
    tag: '',
    title: baseName(box.script),
    detail: parts.filter(Boolean).join(', '),
    corner: '+',
    look: 'script',
  };
}
