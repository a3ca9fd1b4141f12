/** The bindings for a printed list. A variable that grows by one member a line would make that list quadratic. */
import { addUnknownFields, ANY_COLUMN, type Shape, UNKNOWN_MEMBER } from '../../lattice/index.js';
import type { Definition } from '../interpreter/facts.js';
import { type Binding, toBinding, writtenDefinitions } from './bindings.js';
import type { AnalysisRun } from './run.js';

/** Some 250 MB of JSON. */
const MAX_PASSING_MEMBERS = 4_000_000;
const ABRIDGED_MEMBERS = 20;

export interface ListedBinding extends Binding {
  /** The shape names only its first members, and leaves the rest open. */
  readonly abridged?: true;
}

const widthOf = (shape: Shape): number =>
  shape.kind === 'dataset' || shape.kind === 'list' ? shape.fields.entries.length : 0;

function abridge(shape: Shape): Shape {
  if (shape.kind !== 'dataset' && shape.kind !== 'list') return shape;
  const first = { ...shape.fields, entries: shape.fields.entries.slice(0, ABRIDGED_MEMBERS) };
  return { ...shape, fields: addUnknownFields(first, shape.kind === 'dataset' ? ANY_COLUMN : UNKNOWN_MEMBER) };
}

/** The wide updates that another update of the same name follows. */
function passingUpdates(definitions: readonly Definition[]): Set<Definition> {
  const latest = new Map<string, Definition>();
  const passing = new Set<Definition>();
  for (const definition of definitions) {
    const { name, role, node } = definition;
    const before = latest.get(name);
    latest.set(name, definition);
    if (role !== 'update' || before?.role !== 'update' || before.node.script !== node.script) continue;
    if (widthOf(before.shape) > ABRIDGED_MEMBERS) passing.add(before);
  }
  return passing;
}

export function listedBindings(run: AnalysisRun): ListedBinding[] {
  const definitions = writtenDefinitions(run);
  const passing = passingUpdates(definitions);
  const tooLong = [...passing].reduce((sum, { shape }) => sum + widthOf(shape), 0) > MAX_PASSING_MEMBERS;
  return definitions.map((definition) =>
    tooLong && passing.has(definition)
      ? { ...toBinding(run, { ...definition, shape: abridge(definition.shape) }), abridged: true }
      : toBinding(run, definition),
  );
}
