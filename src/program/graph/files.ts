/** The part of the graph that ties statements to files, and to the scripts that they start. */
import { addTo, cached } from '../../../lattice/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import type { Facts, FileAccess } from '../../interpreter/facts.js';
import { hasStem, isPattern, nameOf, mayCoincide } from '../../project/paths.js';
import type { AnalysisRun } from '../run.js';
import type { ProgramGraph, VertexKey } from './graph.js';
import { statementAround } from './statements.js';

export const isDataAccess = ({ access }: FileAccess): boolean => access === 'read' || access === 'write';

/** The file, or what is known of its path. */
function fileOf({ location, path }: FileAccess): string | undefined {
  if (!path && location?.status !== 'found') return undefined;
  return location?.path ?? path?.text;
}

export function addFiles(graph: ProgramGraph, facts: Facts): void {
  const scripts = new Map(facts.scripts.map((script) => [script.path, script]));
  const statement = (node: Expr): VertexKey => graph.vertex('statement', statementAround(node));
  for (const access of facts.files) {
    const own = statement(access.node);
    for (const writer of access.writers) graph.connect(statement(writer), own, { kind: 'handover', writer, access });
    const path = fileOf(access);
    if (path === undefined) continue;
    if (isDataAccess(access)) {
      const file = graph.vertex('file', path);
      const [from, to] = access.access === 'read' ? [file, own] : [own, file];
      graph.connect(from, to, { kind: 'access', access });
    } else {
      const script = scripts.get(path);
      if (script) graph.connect(own, graph.vertex('script', script), { kind: 'start', access });
    }
  }
}

/** The accesses to each data file, in the order in which they first happen. */
export function accessesByFile({ graph, facts }: AnalysisRun): FileAccess[][] {
  graph.part(addFiles, facts);
  const groups = new Map<unknown, FileAccess[]>();
  graph.forEachEdge('access', ({ access }, from, to) => addTo(groups, from.kind === 'file' ? from : to, access));
  return [...groups.values()];
}

/** Whether something in the project may make the file, before it is read or not. */
export const mayBeMadeIn = cached(({ facts, madeByDrivers }: AnalysisRun) => {
  const written = facts.files.flatMap(({ access, location }) => (access === 'write' ? (location?.path ?? []) : []));
  const paths = new Set([...written, ...madeByDrivers]);
  const patterns = [...paths].filter((path) => isPattern(path) && (hasStem(nameOf(path)) || madeByDrivers.has(path)));
  const answers = new Map<string, boolean>();
  return ({ location, writers, mayBeMade }: FileAccess): boolean => {
    if (mayBeMade || writers.size > 0 || !location) return true;
    const { path } = location;
    const answer =
      answers.get(path) ??
      (paths.has(path) || (isPattern(path) ? [...paths] : patterns).some((other) => mayCoincide(other, path)));
    answers.set(path, answer);
    return answer;
  };
});

/** The run order: the scripts as they first start, each with the call that starts it unless it is an entry point. */
export function startsOf({ graph, facts, entries }: AnalysisRun): Map<Script, Expr | undefined> {
  graph.part(addFiles, facts);
  const entryPoints = new Set(entries);
  const starts = new Map<Script, Expr | undefined>();
  for (const script of facts.scripts.filter(({ computed }) => !computed)) {
    const edges = entryPoints.has(script) ? [] : graph.into(graph.vertex('script', script), 'start');
    starts.set(
      script,
      edges.map(({ edge }) => edge.access.node).find((call) => starts.has(call.script)),
    );
  }
  return starts;
}
