/** Checks one case both ways: the analysis against the expectations, and against real R. */
import type { Expr } from '../../src/flowr/syntax.js';
import { sourceText } from '../../src/flowr/walk.js';
import type { CallContext, Finding } from '../../src/interpreter/facts.js';
import { type AnalysedProgram, analyseProgram } from './analyse.js';
import type { Case, Expectation } from './cases.js';
import { contradiction, errorsOf, placeOfExpectation } from './expectations.js';
import { type Trace, traceInR, wrongClaims } from './real-r.js';
import type { Runner } from './runners.js';

/** The top-level statement whose run leads to the finding. */
function statementOf({ node, context }: Finding): Expr {
  let outermost = node;
  for (let call: CallContext | undefined = context; call; call = call.caller) outermost = call.site ?? outermost;
  while (outermost.parent) outermost = outermost.parent;
  return outermost;
}

function failureMismatches(expectations: readonly Expectation[], analysed: AnalysedProgram, trace: Trace): string[] {
  const explains = (expectation: Expectation, statement: Expr): boolean => {
    const firstLine = statement.endLine - sourceText(statement).split('\n').length + 1;
    const { file, line } = expectation;
    if (analysed.scripts.get(file) === statement.script && line >= firstLine && line <= statement.endLine) return true;
    return errorsOf(analysed).some(
      (error) => analysed.placeOf(error.node) === placeOfExpectation(expectation) && statementOf(error) === statement,
    );
  };
  const announced = expectations.filter(({ text }) => text === 'error' || text === 'fails');
  return [
    ...trace.failures
      .filter(({ statement }) => !announced.some((expectation) => explains(expectation, statement)))
      .map(({ statement, message }) => `${analysed.placeOf(statement)}: fails in R: ${message}`),
    ...announced
      .filter((expectation) => !trace.failures.some(({ statement }) => explains(expectation, statement)))
      .map((expectation) => `${placeOfExpectation(expectation)}: does not fail in R`),
  ];
}

function falseAlarms(expectations: readonly Expectation[], analysed: AnalysedProgram): string[] {
  const expected = new Set(expectations.filter(({ text }) => text === 'error').map(placeOfExpectation));
  return errorsOf(analysed)
    .filter(({ node }) => !expected.has(analysed.placeOf(node)))
    .map(({ node, message }) => `${analysed.placeOf(node)}: false alarm: ${message}`);
}

/** Where the analysis differs from the comments, without asking R. */
export function unmetExpectations(expectations: readonly Expectation[], analysed: AnalysedProgram): string[] {
  const unmet = expectations.flatMap((expectation) => {
    const found = contradiction(expectation, analysed);
    return found ? [`${placeOfExpectation(expectation)}: expected \`${expectation.text}\`, got ${found}`] : [];
  });
  return [...unmet, ...falseAlarms(expectations, analysed)];
}

/** Everything that is wrong with the case, one message each. */
export async function checkCase({ program, expectations }: Case, runner: Runner): Promise<string[]> {
  const analysed = await analyseProgram(program);
  const trace = await traceInR(analysed, runner);
  return [
    ...unmetExpectations(expectations, analysed),
    ...failureMismatches(expectations, analysed, trace),
    ...wrongClaims(analysed, trace.observations),
  ];
}
