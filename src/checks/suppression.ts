/** `# shapeflow: ignore RULE, ...` for a line, and `# shapeflow: ignore-file RULE, ...`. Without rules, all are meant. */
import { cached } from '../../lattice/index.js';
import type { Script } from '../flowr/syntax.js';
import type { Workspace } from '../project/workspace.js';
import type { RuleReport } from './diagnostic.js';

const DIRECTIVE = /#\s*shapeflow:\s*ignore(-file)?\b([\w\s,-]*?)(?:\s--.*|#.*)?$/;

interface Directive {
  /** Absent for the whole file. */
  readonly line?: number;
  readonly rules: readonly string[];
}

function directivesOf(workspace: Workspace, script: Script): Directive[] {
  const { text } = script;
  if (!text.includes('shapeflow:')) return [];
  return workspace.comments(script).flatMap(({ start, end, line }) => {
    const [whole, wholeFile, list = ''] = DIRECTIVE.exec(text.slice(start, end)) ?? [];
    if (whole === undefined) return [];
    // A comment on a line of its own speaks of the next line.
    const standsAlone = text.slice(text.lastIndexOf('\n', start) + 1, start).trim() === '';
    return { line: wholeFile ? undefined : line + Number(standsAlone), rules: list.split(/[\s,]+/).filter(Boolean) };
  });
}

/** Tells whether a comment silences a report. */
export function suppressionIn(workspace: Workspace): (report: RuleReport) => boolean {
  const directives = cached((script: Script) => directivesOf(workspace, script));
  return ({ node, rule }) => {
    let statement = node;
    while (statement.parent?.kind === 'call' || statement.parent?.kind === 'assign') statement = statement.parent;
    return directives(node.script).some(
      ({ line, rules }) =>
        (rules.length === 0 || rules.includes(rule)) &&
        (line === undefined || line === statement.line || (line >= node.line && line <= node.endLine)),
    );
  };
}
