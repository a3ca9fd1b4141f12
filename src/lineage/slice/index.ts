/** One R script that makes only one result. docs/guide/slice.md says what it keeps. */
import type { AnalysisRun } from '../../program/run.js';
import type { Problem } from '../../project/workspace.js';
import { type ResultSelector, selectResult } from '../selector.js';
import { inOrder } from './parts.js';
import { planSlice } from './plan.js';
import { Printer } from './print.js';
import { comment, firstLineOf } from './text.js';

export interface Slice {
  /** The script. */
  readonly code: string;
  /** The working directory that it must start in. */
  readonly workdir: string;
  /** The variable in which it leaves the result, if that has one. */
  readonly name: string | null;
  /** Where its statements come from, in the order in which the project runs them. An `if` or a loop may be kept in part. */
  readonly parts: readonly { readonly file: string; readonly line: number; readonly endLine: number }[];
  /** What may keep it from running, or from giving the same result. Each is also a comment in the script. */
  readonly notices: readonly Problem[];
}

/** Throws an `InputError` if the selector names no result. */
export function sliceOf(run: AnalysisRun, selector: ResultSelector): Slice {
  const selection = selectResult(run, selector);
  const printer = new Printer(planSlice(run, selection));
  const body = printer.lines();
  const [{ definition }, [node], [write]] = [selection, selection.nodes, selection.writes];
  const place = node ? `${printer.shownPath(node.script.path)}:${firstLineOf(node)}` : '';
  const subject = definition
    ? `\`${definition.name}\``
    : write?.location
      ? printer.shownPath(write.location.path)
      : 'the result';
  const folder = printer.shownPath(printer.start);
  const header = [
    comment(`Makes only ${subject} of ${place}.`),
    comment(`Run it in ${folder === '.' ? "the project's top folder" : `the project's folder ${folder}`}.`),
  ];
  const statements = inOrder(printer.printed).flatMap(({ node: own }) => (own && own.kind !== 'block' ? own : []));
  return {
    code: `${[...header, ...body].join('\n')}\n`,
    workdir: run.displayPath(printer.start) || '.',
    name: definition?.name ?? null,
    parts: statements.map((own) => ({
      file: run.displayPath(own.script.path),
      line: firstLineOf(own),
      endLine: own.endLine,
    })),
    notices: printer.notices.map(({ node: { script, line, column }, message }) => ({
      file: run.displayPath(script.path),
      line,
      column,
      severity: 'notice',
      message,
    })),
  };
}
