/** What may have gone into a value by ways that cannot be seen. */
import { createHash } from 'node:crypto';
import { cached } from '../../../lattice/index.js';
import type { Expr, Name, Script } from '../../flowr/syntax.js';
import { containsNode, enclosingFunction, topLevelAround } from '../../flowr/walk.js';
import type { Doubt, Gap } from '../../interpreter/trace.js';
import type { Part } from '../../lineage/part.js';
import { isPattern, mayCoincide, nameOf } from '../../project/paths.js';
import { syntaxKeyOf } from '../syntax-keys.js';
import type { Version } from '../version.js';
import { differingFiles, writtenFilesOf } from './inputs.js';
import { doubted, type Form, type Graph, Vertex } from './vertex.js';
import { isCallWith } from '../../models/traits.js';

/** The scripts of the same runs, and of the runs whose files those read. */
const surroundingsOf = cached((script: Script, { run: { facts } }: Version): ReadonlySet<Script> => {
  const scripts = new Set(script.computed ? facts.scripts : [script]);
  for (const one of scripts) {
    for (const run of facts.runs) if (run.scripts.has(one)) for (const other of run.scripts) scripts.add(other);
    for (const { node, writers } of facts.files)
      if (node.script === one) for (const writer of writers) scripts.add(writer.script);
  }
  return scripts;
});

/** It only prints or draws, so no later code can tell that it has run. */
const leavesNothing = cached((statement: Expr, { run: { facts } }: Version): boolean => {
  const isShown = (node: Expr): boolean =>
    [...(facts.calleesOf(node)?.rows ?? [])].some(
      ({ model: { effects = [] } }) => effects.includes('prints') || effects.includes('draws-graphics'),
    );
  const mayLeave = (node: Expr): boolean => {
    const { rows = [], functions, unknown } = facts.calleesOf(node) ?? {};
    const changes = [...rows].some(
      ({ model }) => model.intrinsic ?? model.effects?.some((one) => one === 'random' || one === 'writes'),
    );
    return node.kind === 'assign' || changes || unknown === true || (functions?.size ?? 0) > 0;
  };
  return statement.kind === 'name' || (isShown(statement) && !containsNode(statement, mayLeave));
});

const keyOfStatement = cached((statement: Expr, version: Version) =>
  syntaxKeyOf(statement, { isHole: ({ name }: Name) => version.isOwnVariable(name) }),
);

/** A renamed variable has one number throughout, unless the code `seesNames`. */
function digestOf(version: Version, statements: readonly Expr[], seesNames: boolean): string {
  const [hash, numbers] = [createHash('sha256'), new Map<string, number>()];
  for (const statement of statements) {
    const { text, holes } = keyOfStatement(statement, version);
    for (const name of holes) if (!numbers.has(name)) numbers.set(name, numbers.size);
    hash.update(`${text} ${holes.map((name) => (seesNames ? name : numbers.get(name))).join()}\n`);
  }
  return hash.digest('hex');
}

const formsBefore = cached((_graph: Graph) => new Map<string, Pick<Form, 'label' | 'code'>>());

/** All the code that may have run by then, and all data. `name` is what another script may have left. */
export function anythingBefore(graph: Graph, doubt: Doubt, name?: string): Vertex {
  const { version } = graph;
  const { node, reason } = doubt;
  const { facts } = version.run;
  const seesNames = isCallWith(node, 'lists variables');
  const codeBefore = (): Pick<Form, 'label' | 'code'> => {
    const runsOnce = !enclosingFunction(node) && !node.script.computed && version.run.entries.includes(node.script);
    const end = (runsOnce ? facts.orderOf(topLevelAround(node)) : undefined) ?? Infinity;
    const homes = [node.script, ...new Set(name === undefined ? [] : version.definers.get(name))];
    const key = `${end} ${seesNames} ${homes.map(({ path, firstId }) => `${path} ${firstId}`).join()}`;
    const known = formsBefore(graph).get(key);
    if (known) return known;
    const reached = new Set(homes.flatMap((home) => [...surroundingsOf(home, version)]));
    const code = version.scripts
      .filter((script) => reached.has(script))
      .flatMap((script) => script.body.filter((one) => script !== node.script || (facts.orderOf(one) ?? 0) <= end))
      .filter((one) => !leavesNothing(one, version) || one === topLevelAround(node));
    const form = { label: `after ${digestOf(version, code, seesNames)}`, code };
    formsBefore(graph).set(key, form);
    return form;
  };
  return new Vertex(() => ({
    ...codeBefore(),
    children: differingFiles(graph, node, reason, graph.files.differingInputs),
    doubt,
  }));
}

/** Any file whose name fits, whether it is shipped or written. */
function anyFile(graph: Graph, gap: Gap): Vertex[] {
  const patterns = graph.version
    .accessesAt(gap.node)
    .map(({ location }) => (location && isPattern(location.path) ? nameOf(location.path) : undefined));
  const fits = (path: string): boolean =>
    patterns.some((pattern) => pattern === undefined || mayCoincide(pattern, nameOf(path)));
  const { facts } = graph.version.run;
  const end = enclosingFunction(gap.node) ? Infinity : (facts.orderOf(topLevelAround(gap.node)) ?? Infinity);
  const written = writtenFilesOf(graph.version).filter(
    ({ path, node }) => fits(path) && (facts.orderOf(node) ?? 0) <= end,
  );
  return [
    ...differingFiles(graph, gap.node, gap.reason, () => graph.files.differingInputs().filter(fits)),
    ...doubted(graph, gap, () => written.map(({ contents }) => graph.vertexOf(contents))),
  ];
}

export function formOfGap(graph: Graph, gap: Gap, part: Part): Form {
  const { version, hasDoubts } = graph;
  const { node } = gap;
  const label = `gap ${graph.textOf(part)}`;
  if (node.kind === 'name') {
    const isLeft = hasDoubts && version.definers.get(node.name)?.some((script) => script !== node.script);
    return {
      label: `${label} ${graph.keyOf(node)}`,
      children: isLeft ? [anythingBefore(graph, gap, node.name)] : [],
      node,
    };
  }
  if (!hasDoubts) return { label, children: [] };
  const isRead = version.accessesAt(node).some(({ access }) => access === 'read');
  return { label, children: isRead ? anyFile(graph, gap) : [anythingBefore(graph, gap)] };
}
