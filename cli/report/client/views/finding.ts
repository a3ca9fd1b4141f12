/** One finding: what is wrong, why that is known, and what else follows from it. */
import { chip, code, message, paragraph } from '../dom.js';
import { facts, section } from '../lists/blocks.js';
import { placeLink } from '../lists/rows.js';
import type { Report } from '../report.js';
import { codeBlock, heading, remarks, type View } from './view.js';

export function findingView(report: Report, position: number): View | undefined {
  const finding = report.overview.findings[position];
  if (!finding) return undefined;
  const { severity, rule, source, subject, suggestion, evidence, consequences } = finding;
  const content = [
    heading(chip(severity), rule),
    paragraph(message(finding.message)),
    source && codeBlock(source.trim()),
    facts({
      at: placeLink(report, finding),
      shape: subject && code(subject),
      hint: suggestion && message(suggestion),
    }),
    section('Why', remarks(report, evidence)),
    section('With the same cause', remarks(report, consequences)),
  ];
  return { title: rule, content, lines: finding };
}
