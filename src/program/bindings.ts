/** Definitions as the library and the JSON output give them. */
import { type PublicShape, type Shape, toPublic, unknown, UNREACHABLE } from '../../lattice/index.js';
import type { Expr, NodeId } from '../flowr/syntax.js';
import type { Definition, DefinitionRole } from '../interpreter/facts.js';
import type { AnalysisRun } from './run.js';
import { liveCodeAround } from './unevaluated.js';

export interface Binding {
  /** flowR's id of the name's node. */
  readonly id: NodeId;
  readonly name: string;
  readonly role: DefinitionRole;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly shape: PublicShape;
}

export function toBinding(run: AnalysisRun, { name, role, node, shape }: Definition): Binding {
  const { id, script, line, column } = node;
  return { id, name, role, file: run.displayPath(script.path), line, column, shape: toPublic(shape) };
}

/** Those that stand in a file: not the ones in code that the program puts together as text. */
export const writtenDefinitions = (run: AnalysisRun): Definition[] =>
  run.facts.definitions.filter(({ node }) => !node.script.computed);

/** By script, in run order, and by position. */
export const bindingsOf = (run: AnalysisRun): Binding[] =>
  writtenDefinitions(run).map((definition) => toBinding(run, definition));

const NOT_FOLLOWED = unknown('a statement in code that is quoted, not evaluated');

/** What a name holds just before a statement runs. The analysis must have kept its states. */
export const shapeBefore = ({ states, facts }: AnalysisRun, statement: Expr, name: string): Shape =>
  states.shapeBefore(statement, name) ??
  ((facts.shapeOf(statement) ?? liveCodeAround(facts, statement)) ? NOT_FOLLOWED : UNREACHABLE);
