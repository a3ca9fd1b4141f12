/** Holds the analysis of the renamed project against the one before: nothing but the name may differ. */
import { cached, type Fields, type Shape } from '../../../lattice/index.js';
import { type Diagnostic, diagnose } from '../../checks/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import { walk } from '../../flowr/walk.js';
import { lineName } from '../../program/places.js';
import type { AnalysisRun } from '../../program/run.js';
import type { Doubt, Renaming } from './doubts.js';
import { knownOptions } from '../members.js';

function nodesOf(script: Script | undefined): Expr[] {
  const nodes: Expr[] = [];
  walk(script?.body ?? [], (node) => nodes.push(node));
  return nodes;
}

/** Kinds, columns, and the numbers and truths that select. Strings are left out, since they may spell the name. */
function comparison({ from, to }: Renaming): (a: Shape | undefined, b: Shape | undefined) => boolean {
  const sameFields = cached((a: Fields) =>
    cached(
      (b: Fields): boolean =>
        a.exact === b.exact &&
        a.entries.length === b.entries.length &&
        a.entries.every(({ name, shape }, at) => {
          const other = b.entries[at];
          return (other?.name === name || (name === from && other?.name === to)) && same(shape, other.shape);
        }),
    ),
  );
  function same(a: Shape | undefined, b: Shape | undefined): boolean {
    if (!a || !b || a.kind !== b.kind) return a === b;
    const others = knownOptions(b);
    return knownOptions(a).every((option, at) => {
      const other = others[at];
      if (option.kind === 'dataset' && other?.kind === 'dataset') return sameFields(option.fields)(other.fields);
      if (option.kind !== 'vector' || other?.kind !== 'vector') return option.kind === other?.kind;
      const sameValues = option.element === 'string' || option.values?.join() === other.values?.join();
      return option.element === other.element && option.length.join() === other.length.join() && sameValues;
    });
  }
  return same;
}

/** The first place that comes out otherwise. */
export function changeIn(renaming: Renaming, after: AnalysisRun): Doubt | undefined {
  const { run: before } = renaming;
  const same = comparison(renaming);
  const keyOf = ({ rule, file, line }: Diagnostic): string => `${rule} ${file}:${line}`;
  const known = new Set(diagnose(before).map(keyOf));
  const added = diagnose(after).find((finding) => !known.has(keyOf(finding)));
  if (added) return { where: `${added.file}:${added.line}`, why: `afterwards, ${added.message}` };

  const renamed = new Map(after.facts.scripts.map((script) => [script.path, script]));
  for (const script of before.facts.scripts.filter(({ computed }) => !computed)) {
    const counterparts = nodesOf(renamed.get(script.path));
    const changed = nodesOf(script).find((node, at) => {
      const other = counterparts[at];
      return !other || !same(before.facts.shapeIfReached(node), after.facts.shapeIfReached(other));
    });
    if (changed) return { where: lineName(before, changed), why: 'more than that one name would change here' };
  }
  return undefined;
}
