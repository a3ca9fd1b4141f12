/** The bindings for a printed list. A wide table that is assigned on every line would make that list quadratic. */
import { abridge, LISTING, type Shape, weightOfShape } from '../../lattice/index.js';
import type { Definition } from '../interpreter/facts.js';
import { type Binding, toBinding, writtenDefinitions } from './bindings.js';
import type { AnalysisRun } from './run.js';

export interface ListedBinding extends Binding {
  /** The shape names only its first members, and leaves the rest open. */
  readonly abridged?: true;
}

const isLarge = (shape: Shape): boolean => weightOfShape(shape) > LISTING.perBinding;

/** The definitions that another of the same name follows in their script. */
function passingDefinitions(definitions: readonly Definition[]): Set<Definition> {
  const latest = new Map<string, Definition>();
  const passing = new Set<Definition>();
  for (const definition of definitions) {
    const before = latest.get(definition.name);
    latest.set(definition.name, definition);
    if (before?.node.script === definition.node.script) passing.add(before);
  }
  return passing;
}

function tooMuchToList(definitions: readonly Definition[]): Set<Definition> {
  const large = definitions.filter(({ shape }) => isLarge(shape));
  let room = LISTING.members + LISTING.perBinding * definitions.length;
  if (large.reduce((sum, { shape }) => sum + weightOfShape(shape), 0) <= room) return new Set();
  const passing = passingDefinitions(definitions);
  return new Set(large.toReversed().filter((one) => passing.has(one) || (room -= weightOfShape(one.shape)) < 0));
}

export function listedBindings(run: AnalysisRun): ListedBinding[] {
  const definitions = writtenDefinitions(run);
  const abridged = tooMuchToList(definitions);
  return definitions.map((definition) =>
    abridged.has(definition)
      ? { ...toBinding(run, { ...definition, shape: abridge(definition.shape) }), abridged: true }
      : toBinding(run, definition),
  );
}
