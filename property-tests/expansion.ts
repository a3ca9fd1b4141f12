/** Fills the holes of a grammar's templates at random. */
import fc from 'fast-check';
import type { Rules } from './grammars/grammar.js';

const HOLE = /<([A-Za-z]+)>/g;
const holesOf = (template: string) => [...template.matchAll(HOLE)].map(([, kind]) => kind as string);

/** Gives the texts that a template can become within `depth` levels of holes, or as few more as it needs. */
export function expander(rules: Rules): (template: string, depth: number) => fc.Arbitrary<string> {
  const templatesOf = (kind: string): readonly string[] => {
    const templates = rules[kind];
    if (!templates) throw new Error(`the grammar has no kind <${kind}>`);
    return templates;
  };
  const words = new Set(Object.keys(rules).filter((kind) => templatesOf(kind).every((row) => !holesOf(row).length)));
  /** A word such as a variable nests nothing, nor does a row that only names another kind. */
  const levelsFor = (template: string, kind: string) => (words.has(kind) || template === `<${kind}>` ? 0 : 1);

  // How many levels of holes each kind needs at the least.
  const least = new Map<string, number>();
  const needed = (template: string) =>
    Math.max(0, ...holesOf(template).map((kind) => levelsFor(template, kind) + (least.get(kind) ?? Infinity)));
  for (const kind of Object.values(rules).flat().flatMap(holesOf)) templatesOf(kind);
  for (let round = 0; round < Object.keys(rules).length; round++) {
    for (const [kind, templates] of Object.entries(rules)) least.set(kind, Math.min(...templates.map(needed)));
  }

  const arbitraries = new Map<string, fc.Arbitrary<string>>();
  function code(kind: string, depth: number): fc.Arbitrary<string> {
    const room = Math.max(depth, least.get(kind) ?? 0);
    const key = `${kind} ${room}`;
    let arbitrary = arbitraries.get(key);
    if (!arbitrary) {
      const fitting = templatesOf(kind).filter((template) => needed(template) <= room);
      arbitrary = fc.oneof({ withCrossShrink: true }, ...fitting.map((template) => filled(template, room)));
      arbitraries.set(key, arbitrary);
    }
    return arbitrary;
  }
  function filled(template: string, depth: number): fc.Arbitrary<string> {
    return fc.tuple(...holesOf(template).map((kind) => code(kind, depth - levelsFor(template, kind)))).map((parts) => {
      let next = 0;
      return template.replace(HOLE, () => parts[next++] as string);
    });
  }
  return filled;
}
