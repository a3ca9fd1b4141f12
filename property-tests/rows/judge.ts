/** What is asked of a program whose statements do not depend on one another, so that each counts after a failure too. */
import { diagnose } from '../../src/checks/index.js';
import type { Expr } from '../../src/flowr/syntax.js';
import { containsNode } from '../../src/flowr/walk.js';
import type { LibraryFunction } from '../../src/models/model.js';
import type { AnalysedProgram } from '../../test/support/analyse.js';
import type { Trace } from '../../test/support/real-r.js';

export const keyOf = (row: LibraryFunction): string => `${row.package}::${row.name}`;

interface DerivedCall {
  readonly row: string;
  readonly statement: Expr;
}

export function callsThatRan(rows: readonly string[], { run }: AnalysedProgram, trace: Trace): DerivedCall[] {
  const { body } = run.entries[0];
  // A program at which R crashed has neither observations nor failures.
  const observed = new Set(trace.observations.map(({ site }) => site.node.line));
  return rows
    .map((row, at) => ({ row, statement: body[body.length - rows.length + at] }))
    .filter(
      ({ statement }) => observed.has(statement.line) && !trace.failures.some((one) => one.statement === statement),
    );
}

/** Each error of `check`, from whichever rule, and whether R ran its call all the same. */
export const errorsAmong = (
  { run }: AnalysedProgram,
  ran: readonly DerivedCall[],
): { message: string; isFalse: boolean }[] =>
  diagnose(run)
    .filter(({ severity }) => severity === 'error')
    .flatMap((error) => [error, ...error.consequences.filter(({ severity }) => severity === 'error')])
    .map(({ line, message }) => ({
      message: `main.R:${line}: false alarm: ${message}`,
      isFalse: ran.some(({ statement }) => statement.line === line),
    }));

/** The object that was meant for a method may have gone to another. */
export const reachesItsRow = ({ run: { facts } }: AnalysedProgram, { row, statement }: DerivedCall): boolean =>
  containsNode(statement, (node) => {
    const callees = facts.calleesOf(node);
    return callees !== undefined && [...callees.rows, ...callees.indirectRows].some((one) => keyOf(one) === row);
  });
