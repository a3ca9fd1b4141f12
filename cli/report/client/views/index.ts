/** Chooses the details for an address. */
import { type Address, itemsOf, subjectOf } from '../address.js';
import { link, paragraph } from '../dom.js';
import type { Report } from '../report.js';
import { auditView } from './audit.js';
import { columnView, filesView } from './file.js';
import { findingView } from './finding.js';
import { resultView } from './result.js';
import { stepsView } from './step.js';
import { heading, type View } from './view.js';

async function subjectView(report: Report, address: Address): Promise<View | undefined> {
  const { finding, file, column, step, trace, result } = address;
  if (finding) return findingView(report, Number(finding) - 1);
  if (file) return column ? columnView(report, file, column) : filesView(report, itemsOf(file));
  if (step ?? trace) return stepsView(report, itemsOf(step ?? trace));
  return resultView(report, result ?? '');
}

export async function viewOf(report: Report, address: Address): Promise<View> {
  if (subjectOf(address) === subjectOf({})) return auditView(report);
  const view = await subjectView(report, address);
  if (!view) {
    const advice = paragraph('The address may be from another version of the report. ', link({}, 'Go to the audit.'));
    return { title: 'Not found', content: [heading('This report has no such item'), advice] };
  }
  const result = (address.step ?? address.file) && report.result(address.result);
  const back = result ? link({ result: result.id }, `← ${result.title}`) : link({}, '← Audit');
  back.className = 'back';
  return { ...view, content: [back, ...view.content] };
}
