import { NULL, stringOf, withoutPrivate } from '../../../lattice/index.js';
import type { CallExpr, Expr } from '../../flowr/syntax.js';
import { rowsAt } from '../../interpreter/facts.js';
import type { AnalysisRun } from '../../program/index.js';
import { withSlashes } from '../../project/paths.js';
import { liveCalls } from '../live-code.js';
import { firstOfEach } from '../places.js';
import type { Report, Rule } from '../rule.js';

const ABSOLUTE = /^(?:~|[A-Za-z]:\/|\/(?!dev\/))/;

function absolutePaths({ facts }: AnalysisRun): Report[] {
  const isSetwd = (call: CallExpr): boolean => rowsAt(facts, call).some(({ model }) => model.intrinsic === 'setwd');
  const named: [Expr, string | undefined][] = [
    ...liveCalls(facts)
      .filter(isSetwd)
      .map((call): [Expr, string | undefined] => [
        call,
        stringOf(withoutPrivate((call.args[0]?.value && facts.shapeOf(call.args[0].value)) ?? NULL)),
      ]),
    ...facts.files
      .filter(({ dead, path }) => !dead && path)
      .map(({ node, path }): [Expr, string | undefined] => [node, path?.text]),
  ];
  const absolute = named.flatMap(([node, text = '']) => (ABSOLUTE.test(withSlashes(text)) ? [{ node, text }] : []));
  return firstOfEach(
    absolute,
    ({ node, text }) =>
      `${node.script.path} ${node.kind === 'call' && isSetwd(node)} ${withSlashes(text).split('/', 3).join('/')}`,
  ).map(({ node, text }) => ({
    node,
    message: `\`${text}\` is an absolute path, which other machines will not have`,
    suggestion: "name it relative to the project's folder",
  }));
}

export default {
  severity: 'warning',
  stops: true,
  summary: 'An absolute path',
  doc: "It names a place on the author's machine. Reported once per folder and script, for `setwd()` and for files.",
  example: 'setwd("C:/Users/ana/paper")',
  find: absolutePaths,
} satisfies Rule;
