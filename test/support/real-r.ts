/** Runs a program in real R, and compares what its definitions held with what the analysis claims. */
import { printShape, toPublic } from '../../lattice/index.js';
import type { Expr, Script } from '../../src/flowr/syntax.js';
import type { Definition, Facts } from '../../src/interpreter/facts.js';
import type { AnalysedProgram } from './analyse.js';
import { instrument, rString, type Site } from './instrument.js';
import type { Observed } from './observed.js';
import type { Runner } from './runners.js';
import { violation } from './violation.js';

export interface Observation {
  readonly site: Site;
  readonly value: Observed;
  /** An earlier top-level statement failed, so a real run would not have come here. */
  readonly afterFailure: boolean;
}

export interface Trace {
  readonly observations: readonly Observation[];
  /** The top-level statements of the first file that stopped with an error. */
  readonly failures: readonly { readonly statement: Expr; readonly message: string }[];
}

interface RawTrace {
  readonly observations: readonly { site: number; value: Observed; afterFailure: boolean }[];
  readonly failures: readonly { statement: number; message: string }[];
}

/** What `data()`, `load()` or `:=` define, where the call is a statement that plainly acts on the global environment. */
function definingCalls({ definitions }: Facts): Site[] {
  return definitions.filter(
    ({ role, binder }) =>
      (role === 'load' || role === 'update') &&
      binder.kind === 'call' &&
      binder.script.body.includes(binder) &&
      !binder.args.some(({ name }) => name === 'envir'),
  );
}

export async function traceInR({ program, scripts, run }: AnalysedProgram, runner: Runner): Promise<Trace> {
  const sites: Site[] = [];
  const calls = definingCalls(run.facts);
  const files = Object.entries(program).map(([name, text]) => {
    const script = scripts.get(name);
    return `${rString(name)} = ${rString(script ? instrument(script, sites, calls) : text)}`;
  });
  const raw = JSON.parse(await runner.run(`list(${files.join(',\n')}), ${sites.length}L`)) as RawTrace;
  const { body } = run.entries[0] as Script;
  return {
    observations: raw.observations.map((seen) => ({ ...seen, site: sites[seen.site] as Site })),
    failures: raw.failures.map(({ statement, message }) => ({ statement: body[statement] as Expr, message })),
  };
}

export const definitionAt = (facts: Facts, { node, name }: Site): Definition | undefined =>
  facts.definitionsAt(node).find((definition) => definition.name === name);

/** What is wrong with the shape of the observed definition; `undefined` if it allows the value. */
export function wrongClaim(analysed: AnalysedProgram, { site, value, afterFailure }: Observation): string | undefined {
  const definition = definitionAt(analysed.run.facts, site);
  const shape = definition && toPublic(definition.shape);
  if (afterFailure && shape?.kind === 'unreachable') return undefined;
  const verdict = shape ? violation(shape, value) : 'the analysis has no such definition';
  if (!verdict) return undefined;
  const claim = shape ? ` (${printShape(shape).slice(0, 160)})` : '';
  return `${analysed.placeOf(site.node)}: wrong claim on ${site.name}${claim}: ${verdict}`;
}

/** One message for each definition whose shape does not allow a value that was observed. */
export function wrongClaims(analysed: AnalysedProgram, observations: readonly Observation[]): string[] {
  const messages = new Map<Site, string>();
  for (const observation of observations) {
    const message = messages.get(observation.site) ?? wrongClaim(analysed, observation);
    if (message) messages.set(observation.site, message);
  }
  return [...messages.values()];
}
