/** Definitions as the library and the JSON output give them. */
import { type PublicShape, toPublic } from '../../lattice/index.js';
import type { NodeId } from '../flowr/syntax.js';
import type { Definition, DefinitionRole } from '../interpreter/facts.js';
import type { AnalysisRun } from './run.js';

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
