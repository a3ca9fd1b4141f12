/** The form of a call: its function, how its arguments are laid out, the code among them, and all that it takes in. */
import { holdsPrivate, type Shape, stringsOf } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { calleeName, walk } from '../../flowr/walk.js';
import { codeHandleOf } from '../../interpreter/state/handles.js';
import type { Circumstances, Computation, Operand } from '../../interpreter/trace.js';
import { DEFAULT_PACKAGES } from '../../models/table.js';
import { hasTrait } from '../../models/traits.js';
import { formatEnding } from '../../project/data-file.js';
import { nameOf, withSlashes } from '../../project/paths.js';
import { syntaxKeyOf } from '../syntax-keys.js';
import { anythingBefore } from './gaps.js';
import { filesNamedBy, filesReachedBy, upgradesOf } from './inputs.js';
import { settingsFor } from './settings.js';
import { doubted, EMPTY, type Form, type Graph, Vertex, vertexWith } from './vertex.js';
import { surroundingsSeenBy } from './surroundings.js';

/** For a value that is known in full. */
function constantOf({ version }: Graph, shape: Shape | undefined): string | undefined {
  if (shape?.kind !== 'vector' || !shape.values) return undefined;
  const { element, values, names, classes } = shape;
  return JSON.stringify([element, values, names, classes]).replaceAll(version.run.workspace.root, '\0root');
}

/** Numbers may be integers or doubles, which their shapes do not tell. */
const isWhole = (shape: Shape | undefined, isItem: boolean): boolean =>
  shape?.kind === 'vector' &&
  shape.names !== undefined &&
  shape.classes?.length === 0 &&
  (shape.element !== 'number' || isItem);

/** The file itself is compared where it is read, and a result is known by the file that it goes to. */
function isResolvedPath({ version }: Graph, node: Expr, shape: Shape | undefined): boolean {
  const [text, other] = stringsOf(shape) ?? [];
  const accesses = version.accessesAt(node);
  if (text === undefined || other !== undefined || accesses.some(({ path, location }) => !path?.complete || !location))
    return false;
  return accesses.some(({ path }) => nameOf(path?.text ?? '') === nameOf(withSlashes(text)));
}

/** As in `coef(fit)["x"]`, which no longer finds a variable that has been renamed. */
const spellsLabel = ({ version }: Graph, { node, circumstances }: Computation, shape: Shape | undefined): boolean =>
  node.kind === 'call' &&
  (node.form === 'index'
    ? circumstances?.args[0]?.shape?.kind !== 'dataset'
    : hasTrait(calleeName(node), 'tests coefficients')) &&
  (stringsOf(shape)?.some((text) => version.ownLabels().some((label) => text.startsWith(label))) ?? false);

function operandVertex(graph: Graph, call: Computation, { shape, trace }: Operand): Vertex {
  if (isResolvedPath(graph, call.node, shape))
    return vertexWith({ label: `path ${formatEnding(stringsOf(shape)?.[0] ?? '')}`, children: [] });
  const [vertex, constant] = [graph.vertexOf(trace), constantOf(graph, shape)];
  if (constant === undefined) return vertex;
  return new Vertex(() => {
    const files = filesNamedBy(graph, call.node, stringsOf(shape) ?? []);
    return {
      label: `constant ${constant}`,
      children: [vertex, ...files],
      isConstant: files.length === 0 && isWhole(shape, vertex.isItem),
    };
  });
}

/** Code that is turned into text shows the names of its variables. */
function argumentText(graph: Graph, { row }: Partial<Circumstances>, { name, shape, code }: Operand): unknown {
  const held = shape && codeHandleOf(shape)?.expr;
  const isRun = shape?.kind !== 'object' || row?.model.effects?.includes('eval') === true;
  if (held) return [name, isRun ? graph.keyOf(held) : syntaxKeyOf(held).text];
  return [name, code === undefined ? shape?.kind === 'unknown' : shape ? 'value' : graph.keyOf(code)];
}

/** Which package a function comes from, where only the attached ones decide that. */
function providerOf({ version }: Graph, name: string, node: Expr, attached: readonly string[]): Vertex[] {
  const { models } = version.run;
  const home = models.attachedFunction(name, attached)?.package;
  if (home !== undefined && DEFAULT_PACKAGES.includes(home)) return [];
  const homes = home === undefined ? attached.filter((one) => !models.listsExports(one)).sort() : [home];
  return homes.map((word) => {
    const message = `\`${name}\` ${home === undefined ? 'may come' : 'comes'} from ${word}`;
    return vertexWith({ label: message, children: [], note: { kind: 'package', message, at: node, word } });
  });
}

function providersOf(graph: Graph, { node, circumstances }: Computation, code: readonly Expr[]): Vertex[] {
  const names = new Set<string>();
  const add = (one: Expr): void => {
    const callee = one.kind === 'call' && one.form === 'call' ? one.callee : undefined;
    if (callee?.kind === 'name' && callee.namespace === undefined && !graph.version.isVariable(callee))
      names.add(callee.name);
  };
  add(node);
  walk(code, add);
  return [...names].flatMap((name) => providerOf(graph, name, node, circumstances?.attached ?? []));
}

/** A function that no package is known to have may be the author's own, which can read any variable. */
function unseenReads(
  graph: Graph,
  { node, callee, unseen, circumstances }: Computation,
  isDescribed: boolean,
): Vertex[] {
  if (!unseen || !circumstances || isDescribed || !graph.hasDoubts) return [];
  const { models } = graph.version.run;
  const isPrefixed = node.kind === 'call' && node.callee.kind === 'name' && node.callee.namespace !== undefined;
  const mayBePackaged = isPrefixed || circumstances.attached.some((one) => !models.listsExports(one));
  const isOwn =
    !mayBePackaged || (circumstances.afterUnseenScript && !isPrefixed) || graph.version.definers.has(callee);
  return isOwn ? [anythingBefore(graph, { node, reason: unseen.reason }, callee)] : [];
}

function takenIn(graph: Graph, call: Computation): Vertex[] {
  const { node, operands, unseen, circumstances } = call;
  // Several arms may have one value, which their alternatives would list once.
  const arms = hasTrait(circumstances?.row?.name, 'branches') ? (circumstances?.args ?? []) : [];
  const vertices = (): Vertex[] =>
    [...operands, ...arms].flatMap((operand) => {
      const vertex = operandVertex(graph, call, operand);
      return vertex === EMPTY ? [] : vertex;
    });
  if (!unseen) return vertices();
  const isPlain = ({ shape, code }: Operand): boolean => shape?.kind === 'formula' || code?.kind === 'literal';
  if (graph.hasDoubts) return doubted(graph, { node, reason: unseen.reason }, vertices);
  if (!graph.version.makers.has(node))
    return operands.filter(isPlain).map((operand) => operandVertex(graph, call, operand));
  return graph.needs
    .of(call, graph.needs.parts.whole)
    .flatMap(({ trace, part }) => (trace.kind === 'hidden' ? [] : graph.vertexOf(trace, part)));
}

function packagesOf({ version }: Graph, { node, circumstances }: Computation): string[] {
  if (circumstances?.row) return [circumstances.row.package];
  const { rows = [], indirectRows = [] } = version.run.facts.calleesOf(node) ?? {};
  const prefix = node.kind === 'call' && node.callee.kind === 'name' ? node.callee.namespace : undefined;
  return [...new Set([...[...rows, ...indirectRows].map((row) => row.package), ...(prefix ? [prefix] : [])])];
}

export function formOfCall(graph: Graph, call: Computation): Form {
  const { node, callee, operands, defines, circumstances } = call;
  const { row, value, settings } = circumstances ?? {};
  const own = new Set(operands.map(({ trace }) => trace));
  // What defines one column of several is no concern of the others.
  const args = (circumstances?.args ?? operands).filter(
    ({ name = '', trace }) => own.has(trace) || !defines?.has(name),
  );
  const code = args.flatMap(({ shape, code: written }) => (shape ? codeHandleOf(shape)?.expr : written) ?? []);
  const homes = packagesOf(graph, call);
  const isDescribed = row !== undefined || (graph.version.run.facts.calleesOf(node)?.rows.size ?? 0) > 0;
  const constant = defines?.size && value?.kind !== 'vector' ? undefined : constantOf(graph, value);
  const perhaps = [
    ...(row?.model.effects?.includes('random') ? (['draw'] as const) : []),
    ...(hasTrait(row?.name, 'builds text') ? (['text'] as const) : []),
  ];
  const reason = 'the attached packages decide which function is called';
  const texts = row ? [] : args.flatMap(({ shape }) => (shape && !holdsPrivate(shape) ? (stringsOf(shape) ?? []) : []));
  return {
    label: `call ${callee} ${JSON.stringify(args.map((arg) => argumentText(graph, { row }, arg)))} ${constant} ${args.some(({ shape }) => spellsLabel(graph, call, shape))}`,
    children: [
      ...takenIn(graph, call),
      ...upgradesOf(graph, node, homes, homes.length === 0 ? circumstances?.attached : []),
      ...doubted(graph, { node, reason }, () => providersOf(graph, call, code)),
      ...(settings ? settingsFor(graph, settings, { perhaps }) : []),
      ...filesReachedBy(graph, node, texts),
      ...unseenReads(graph, call, isDescribed),
      ...surroundingsSeenBy(graph, call),
    ],
    isConstant: constant !== undefined && row?.model.test !== undefined,
    node,
    code,
    callee,
  };
}
