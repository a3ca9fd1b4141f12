/** The end of `check`'s text: whether each entry script will run. */
import type { Failure, Verdict } from '../../src/checks/index.js';
import { type Colors, plural, printable } from '../terminal.js';

function describeFailure({ file, line, via, message }: Failure, entry: string): string {
  const place = file === entry ? `line ${line}` : `${file}:${line}`;
  const [start] = via;
  const from = start && (start.file === entry ? `line ${start.line}` : `${start.file}:${start.line}`);
  return printable(`${place}${from && from !== place ? ` (reached from ${from})` : ''}: ${message}`);
}

function describeChecked({ calls, checkedCalls, gaps: [gap] }: Verdict): string {
  if (calls === 0) return 'it calls nothing';
  if (!gap) return calls === 1 ? 'its one call was checked' : `all ${calls} calls checked`;
  const share = Math.floor((100 * checkedCalls) / calls);
  return printable(`${share}% of ${plural(calls, 'call')} checked (largest gap: ${gap.reason})`);
}

function describe(verdict: Verdict, colors: Colors): string {
  const { file, outcome, willFailAt, mayFailAt, gaps } = verdict;
  if (willFailAt) {
    const earlier =
      mayFailAt && `\n    and ${colors.yellow('may fail')} before that, at ${describeFailure(mayFailAt, file)}`;
    return `${colors.red('will fail')} at ${describeFailure(willFailAt, file)}${earlier ?? ''}`;
  }
  if (mayFailAt) return `${colors.yellow('may fail')} at ${describeFailure(mayFailAt, file)}`;
  if (outcome === 'not-checked') return `${colors.yellow('not checked')}: ${printable(gaps[0]?.reason ?? '')}`;
  return `${colors.green('no failure found')}; ${describeChecked(verdict)}`;
}

export const renderVerdicts = (verdicts: readonly Verdict[], colors: Colors): string =>
  [
    colors.bold('Will it run?'),
    ...verdicts.map((verdict) => `  ${colors.bold(printable(verdict.file))}: ${describe(verdict, colors)}`),
  ].join('\n');
