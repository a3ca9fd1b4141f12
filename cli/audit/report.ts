/** The audit as Markdown: the worst first, and short enough for two pages. */
import type { Audit, AuditAction } from '../../src/audit/index.js';
import { plural } from '../terminal.js';
import { dataSection, programsSection, randomnessSection, softwareSection } from './needs.js';
import { code, message } from '../markdown.js';
import { exhibitsSection, modelsSection } from './results.js';
import { Style, type StyleOptions } from './style.js';

const MAX_ACTIONS = 5;

function verdictLine({ outcome, verdicts, diagnostics }: Audit, style: Style): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const totals = `\`check\` has ${plural(errors, 'error')} and ${plural(diagnostics.length - errors, 'warning')}.`;
  const worst = verdicts.filter((verdict) => verdict.outcome === outcome);
  const share = verdicts.length > 1 ? `${worst.length} of ${verdicts.length} entry scripts` : 'It';
  const failure = worst[0]?.willFailAt ?? worst[0]?.mayFailAt;
  if (failure) {
    const [answer, verb] = outcome === 'will-fail' ? ['No', 'will'] : ['Perhaps not', 'may'];
    const where = `${worst.length > 1 ? ', the first' : ''} at ${style.place(failure)}`;
    return `**${answer}.** ${share} ${verb} fail${where}: ${message(failure.message)}. ${totals}`;
  }
  if (outcome === 'not-checked')
    return `**Not known.** Not analysed: ${style.list(
      worst.map(({ file }) => style.name(file)),
      3,
    )}. ${totals}`;
  const sum = (key: 'calls' | 'checkedCalls'): number => verdicts.reduce((total, one) => total + one[key], 0);
  const checked = Math.floor((100 * sum('checkedCalls')) / Math.max(1, sum('calls')));
  return `**No failure found**${sum('calls') > 0 ? `, with ${checked}% of the calls checked` : ''}. ${totals}`;
}

function runSection(audit: Audit, style: Style): string[] {
  const line = ({ file, line, message: raw }: AuditAction, at: number): string => {
    const place = file === undefined || line === undefined ? '' : `${style.place({ file, line })}: `;
    return `${at + 1}. ${place}${message(place ? raw : raw.charAt(0).toUpperCase() + raw.slice(1))}`;
  };
  const actions = style.first(audit.actions, MAX_ACTIONS).map(line);
  const rest = audit.actions.length - actions.length;
  const all = rest > 0 ? [...actions, `${actions.length + 1}. And ${rest} more.`] : actions;
  return [verdictLine(audit, style), ...(all.length > 0 ? [all.join('\n')] : [])];
}

const SECTIONS = {
  'Will it run?': runSection,
  Data: dataSection,
  Software: softwareSection,
  Programs: programsSection,
  Randomness: randomnessSection,
  Exhibits: exhibitsSection,
  Models: modelsSection,
};

export function renderAudit(audit: Audit, options: StyleOptions): string {
  const style = new Style(options, [...audit.programs.map(({ file }) => file), ...audit.data.map(({ path }) => path)]);
  const blocks = Object.entries(SECTIONS).flatMap(([title, section]) => [`## ${title}`, ...section(audit, style)]);
  const hint = style.isCut ? ' `--all` shortens no list.' : '';
  const key = blocks.some((block) => block.includes('(+?)')) ? ' (+?) marks a list that may lack some.' : '';
  return [`# Audit of ${code(options.title)}`, ...blocks, `Read by shapeflow, which ran no code.${key}${hint}`].join(
    '\n\n',
  );
}
