/** One step of the pipeline, or those of a folded box. */
import type { Step } from '../../../../src/recognizer/pipeline.js';
import { paramText } from '../../../pipeline/labels.js';
import { joined } from '../address.js';
import { type Child, chip, code, counted, link, paragraph, span } from '../dom.js';
import { familyOf, nounOf } from '../flow.js';
import { facts, inline, section } from '../lists/blocks.js';
import { placeLink, resultRow, stepRow } from '../lists/rows.js';
import { openPart } from '../parts.js';
import type { Report } from '../report.js';
import { codeBlock, heading, rows, type View } from './view.js';

const ASSUMED_FIT = 'Assumed: the function is not known, but it is called as an estimator is.';
const ASSUMED_DATA = 'Assumed: the object may be a dataset, but the code does not prove it.';

async function stepFacts(report: Report, step: Step): Promise<Child[]> {
  const { kind, params, subject, within, evidence, dead, restricts } = step;
  const given = Object.entries({
    ...params,
    [kind === 'model-fit' ? 'data' : 'object']: subject,
    'in function': within,
  });
  const made = (await openPart('columns')).makers.find((maker) => maker.step === step.id)?.columns ?? [];
  return [
    codeBlock(step.code),
    evidence === 'assumed' && paragraph(kind === 'model-fit' ? ASSUMED_FIT : ASSUMED_DATA),
    dead && paragraph('No run reaches this step.'),
    restricts && paragraph('This step can drop rows.'),
    facts({
      at: placeLink(report, step),
      'new columns': inline(made, (name) => [code(name)]),
      ...Object.fromEntries(
        given.map(([key, value]) => [key, value !== undefined && key !== 'axis' && code(paramText(value))]),
      ),
    }),
  ];
}

export async function stepsView(report: Report, ids: readonly string[]): Promise<View | undefined> {
  const flow = await report.flow();
  const steps = flow.steps(ids);
  const [first] = steps;
  if (!first) return undefined;
  const isOne = steps.length === 1;
  const title = isOne ? (flow.nameOf(first) ?? first.call ?? nounOf(first)) : counted(steps.length, 'step');
  const content = [
    heading(isOne && chip(familyOf(first), nounOf(first)), span('name', title)),
    ...(isOne ? await stepFacts(report, first) : []),
    paragraph(link({ trace: joined(ids), pane: 'graph' }, 'Draw only what leads here')),
    section(
      'Results',
      rows(
        ids.flatMap((id) => report.resultsAt(id)),
        resultRow,
      ),
    ),
    !isOne &&
      section(
        'Steps',
        rows(steps, (step) => stepRow(flow, step)),
      ),
  ];
  return { title, content, lines: { ...first, endLine: (steps.at(-1) ?? first).endLine } };
}
