/** What must hold of every generated program. Each check gives a message per violation. */
import { type BudgetLimits, type PublicShape, toPublic } from '../lattice/index.js';
import type { Expr } from '../src/flowr/syntax.js';
import type { PackageModel } from '../src/models/model.js';
import { recognize } from '../src/recognizer/index.js';
import { type AnalysedProgram, analyseInMemory, analyseProgram } from '../test/support/analyse.js';
import type { Program } from '../test/support/cases.js';
import { definitionAt, type Observation, type Trace, traceInR, wrongClaim } from '../test/support/real-r.js';
import type { Runner } from '../test/support/runners.js';
import { explainedByAssumptions } from './assumptions.js';
import { type Generated, inFiles, programOf, renamed, REWRITINGS } from './programs.js';
import { callsThatRan, errorsAmong, reachesItsRow } from './rows/judge.js';

/** How much the runs have put to the test. */
export class Tally {
  programs = 0;
  finished = 0;
  claims = 0;
  knownClaims = 0;
  provedSteps = 0;
  errors = 0;
  rewritten = 0;
  /** Calls that were derived from rows, and those that R ran; the same by row. */
  calls = 0;
  callsThatRan = 0;
  rowsCalled = new Set<string>();
  rowsThatRan = new Set<string>();
  /** Violations that a broken assumption explains. */
  excused = 0;
  /** Pairs of a result and a shuffled column; where the lineage is complete, by what it says and what R did. */
  shuffles = { all: 0, outside: 0, moving: 0, idle: 0 };
  slices = { all: 0, shorter: 0 };
  /** The edits that moved a result, and all results after them: those that stayed by what `diff` says. */
  verdicts = { edits: 0, moved: 0, unchanged: 0, suspected: 0 };
}

/** A claim that one of R's observations contradicts. */
interface Violation {
  readonly observation: Observation;
  readonly message: string;
}

/** The grammar copies the object of a seam to `seam` on the same line, where R lets us see it. */
function phantomSteps(
  { run, placeOf }: AnalysedProgram,
  observations: readonly Observation[],
  tally: Tally,
): Violation[] {
  const seams = observations.filter(({ site }) => site.name === 'seam');
  if (seams.length === 0) return [];
  const proved = recognize(run).steps.filter(({ evidence }) => evidence === 'proved');
  return seams.flatMap((observation) => {
    const { site, value } = observation;
    const step = proved.find(({ file, line }) => `${file}:${line}` === placeOf(site.node));
    if (step) tally.provedSteps++;
    if (!step || value.kind === 'dataset') return [];
    return { observation, message: `${placeOf(site.node)}: a proved ${step.kind} on a ${value.kind}` };
  });
}

/** The assignment that cannot complete if the node fails. */
function dependentAssignment(node: Expr): Expr | undefined {
  const { parent } = node;
  if (parent?.kind === 'assign') return parent;
  return parent?.kind === 'call' && (parent.form === 'index' || parent.form === 'member')
    ? dependentAssignment(parent)
    : undefined;
}

function falseAlarms(
  { run, placeOf }: AnalysedProgram,
  observations: readonly Observation[],
  tally: Tally,
): Violation[] {
  return run.facts.findings.flatMap(({ node, severity, message }) => {
    const assignment = severity === 'error' ? dependentAssignment(node) : undefined;
    // Observations do not say in which call they were made.
    if (!assignment || run.facts.shapesByContext(assignment).size > 1) return [];
    tally.errors++;
    return observations
      .filter(({ site }) => definitionAt(run.facts, site)?.binder === assignment)
      .map((observation) => ({ observation, message: `${placeOf(node)}: false alarm: ${message}` }));
  });
}

function falseAlarmsOfCalls(rows: readonly string[], analysed: AnalysedProgram, trace: Trace, tally: Tally): string[] {
  const ran = callsThatRan(rows, analysed, trace);
  const errors = errorsAmong(analysed, ran);
  tally.calls += rows.length;
  tally.callsThatRan += ran.length;
  tally.errors += errors.length;
  for (const row of rows) tally.rowsCalled.add(row);
  for (const call of ran) if (reachesItsRow(analysed, call)) tally.rowsThatRan.add(call.row);
  return errors.flatMap(({ message, isFalse }) => (isFalse ? message : []));
}

export async function againstR(
  one: Generated,
  runner: Runner,
  tally: Tally,
  limits?: Partial<BudgetLimits>,
  models?: readonly PackageModel[],
): Promise<string[]> {
  const analyse = Object.keys(one.files).length > 0 ? analyseProgram : analyseInMemory;
  const analysed = await analyse(programOf(one), { keepContexts: true, limits, models });
  const trace = await traceInR(analysed, runner);
  const observations = one.rows
    ? trace.observations.map((observation) => ({ ...observation, afterFailure: false }))
    : trace.observations.filter(({ afterFailure }) => !afterFailure);
  const violations = [
    ...observations.flatMap((observation) => {
      const message = wrongClaim(analysed, observation);
      return message ? { observation, message } : [];
    }),
    ...phantomSteps(analysed, observations, tally),
    ...(one.rows ? [] : falseAlarms(analysed, observations, tally)),
  ];
  const excused = explainedByAssumptions(analysed, observations, new Set(violations.map((one) => one.observation)));
  const shapes = [...new Set(observations.map(({ site }) => site))].map(
    (site) => definitionAt(analysed.run.facts, site)?.shape,
  );
  tally.programs++;
  if (trace.failures.length === 0) tally.finished++;
  tally.claims += shapes.length;
  tally.knownClaims += shapes.filter((shape) => shape?.kind !== 'unknown').length;
  tally.excused += excused.size;
  const messages = violations.filter(({ observation }) => !excused.has(observation)).map(({ message }) => message);
  return [...new Set(messages), ...(one.rows ? falseAlarmsOfCalls(one.rows, analysed, trace, tally) : [])];
}

/** Reasons name variables, and a function's shape names its place. */
const comparable = (shape: PublicShape) =>
  JSON.stringify(shape, (key, value: unknown) => (key === 'reason' || key === 'definitions' ? undefined : value));

async function shapesOf(program: Program): Promise<string[]> {
  const { definitions } = (await analyseInMemory(program)).run.facts;
  return definitions
    .filter(({ name }) => name !== 'main')
    .map(({ name, shape }) => renamed(`${name} ${comparable(toPublic(shape))}`));
}

export async function underRewriting({ statements }: Generated, tally: Tally): Promise<string[]> {
  tally.rewritten++;
  const original = await shapesOf(inFiles(statements, 0));
  const messages: string[] = [];
  for (const [title, rewrite] of Object.entries(REWRITINGS)) {
    const shapes = await shapesOf(rewrite(statements));
    const at = original.findIndex((shape, i) => shape !== shapes[i]);
    // After a `stop()` that is sure, a script goes on with its next statement and a function does not.
    const stops = original[at]?.includes('"unknown"') && shapes[at]?.includes('"unreachable"');
    if (at >= 0 && !stops) messages.push(`${title} turns ${original[at]} into ${shapes[at]}`);
  }
  return messages;
}
