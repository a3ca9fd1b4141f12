import type { Expr } from '../../flowr/syntax.js';
import { calleeName, containsNode, isCallTo, nameOrString, walk } from '../../flowr/walk.js';
import { hasTrait, isCallWith } from '../../models/traits.js';
import type { AnalysisRun } from '../../program/index.js';
import { rowOf } from '../library-calls.js';
import { liveCalls } from '../live-code.js';
import { codeOf } from '../places.js';
import { isUnguarded } from '../precautions.js';
import type { Report, Rule } from '../rule.js';

const RSTUDIO = 'rstudioapi';
const GUARD = 'put it behind `if (interactive())`';
const OWN_FOLDER = "start R in the project's folder and use relative paths, or `here::here()`";

function needOf({ facts }: AnalysisRun, node: Expr): Omit<Report, 'node'> | undefined {
  const [row, name] = [rowOf(facts, node), calleeName(node)];
  const prefix = node.kind === 'call' && node.callee.kind === 'name' ? node.callee.namespace : undefined;
  if ((row?.package ?? prefix) === RSTUDIO && !hasTrait(name, 'asks for RStudio')) {
    const suggestion = /Context|Project/.test(name ?? '') ? OWN_FOLDER : GUARD;
    return { message: `\`${name}\` stops outside RStudio`, suggestion, cause: 'RStudio' };
  }
  if (row?.package === 'utils' && hasTrait(row.name, 'needs a screen')) {
    const message = `\`${name}\` opens a window or an editor, and stops where there is none`;
    return { message, suggestion: `remove it, or ${GUARD}`, stops: false, cause: 'a screen' };
  }
  if (!row?.model.effects?.includes('asks-user')) return undefined;
  const goesOn = hasTrait(row.name, 'assumes an answer');
  const message = `\`${name}\` asks a person${goesOn ? '; under Rscript it goes on without an answer' : ', and there is none under Rscript'}`;
  return { message, suggestion: `give the value in the code, or ${GUARD}`, stops: !goesOn };
}

/** `source()` keeps the script's path in its variable `ofile`. */
function asksForSource({ facts, entries }: AnalysisRun): Report[] {
  const reports: Report[] = [];
  for (const { body } of entries.filter(({ text }) => text.includes('ofile'))) {
    walk(body, (node) => {
      if (!isCallTo(node, '$') || nameOrString(node.args[1]?.value) !== 'ofile' || !facts.shapeOf(node)) return;
      if (!containsNode(node, (part) => isCallWith(part, 'sees callers'))) return;
      reports.push({
        node,
        message: `\`${codeOf(node)}\` works only under \`source()\`, not under Rscript`,
        suggestion: OWN_FOLDER,
      });
    });
  }
  return reports;
}

function interactiveCalls(run: AnalysisRun): Report[] {
  const calls = liveCalls(run.facts).flatMap((node) => {
    const need = needOf(run, node);
    return need ? { node, ...need } : [];
  });
  return [...calls, ...asksForSource(run)].filter(({ node }) => isUnguarded(run.facts, node));
}

export default {
  severity: 'warning',
  stops: true,
  summary: 'A call that needs a person, a screen or RStudio',
  doc: '`file.choose`, `menu`, `readline`, `View`, `edit`, the functions of rstudioapi, and `sys.frame(1)$ofile` in a script that nothing sources. Not reported in `try()`, or behind a condition that may be false, such as `interactive()`.',
  example: 'choice <- menu(c("short run", "full run"))',
  find: interactiveCalls,
} satisfies Rule;
