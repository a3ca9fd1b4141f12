/** A script's text, with the shape of each name in it. */
import { cached, printShape, type PublicShape, type Shape, toPublic } from '../../../lattice/index.js';
import type { Expr, Script } from '../../../src/flowr/syntax.js';
import { isCallee, walk } from '../../../src/flowr/walk.js';
import type { Definition, Facts } from '../../../src/interpreter/facts.js';
import { isWithheld, maskedText } from '../../../src/project/privacy/shown-code.js';
import type { ScriptText, ShownShape } from '../data.js';
import { type ColumnOrigins, columnsOf, tableIn } from './columns.js';

const NOT_SHOWN = '# .gitignore ignores this script, so its text is not in the report.';

function textOf(shape: PublicShape): string {
  if (shape.kind === 'union') return shape.options.map(textOf).join(' | ');
  if (shape.kind !== 'dataset') return printShape(shape);
  return printShape({ ...shape, columns: [], optionalColumns: [], complete: true }).replace('()', '');
}

const show = cached((shape: Shape): ShownShape => {
  const table = tableIn(shape);
  const isComplete = table?.complete === true || table?.otherColumns?.kind === 'unreachable';
  return { text: textOf(toPublic(shape)), table: table && { columns: columnsOf(table), isComplete } };
});

export function scriptText(facts: Facts, script: Script, origins: ColumnOrigins): ScriptText {
  if (isWithheld(script)) return { lines: [NOT_SHOWN], names: [], shapes: [] };

  const madeBy = cached((definition: Definition): ShownShape['made'] => {
    const columns = definition.node.script === script ? origins.madeBy(definition) : [];
    return columns.length > 0 ? { line: definition.binder.line, columns } : undefined;
  });
  const shownAt = (node: Expr): ShownShape | undefined => {
    const [own] = facts.definitionsAt(node);
    const shape = own?.shape ?? facts.shapeIfReached(node);
    if (!shape) return undefined;
    const [origin, ...others] = own ? [own] : facts.originsOf(node);
    const made = origin && others.length === 0 ? madeBy(origin) : undefined;
    return made ? { ...show(shape), made } : show(shape);
  };

  const spans = new Map<number, { end: number; shape: ShownShape }>();
  walk(script.body, (node) => {
    // The names that a pipe's rewriting makes up have no text of their own.
    if (node.kind !== 'name' || node.id < 0 || isCallee(node)) return;
    const shape = shownAt(node);
    if (shape) spans.set(node.start, { end: node.end, shape });
  });

  const positions = new Map<unknown, number>();
  const shapes: ShownShape[] = [];
  const names: number[] = [];
  let last = 0;
  for (const [start, { end, shape }] of [...spans].sort(([a], [b]) => a - b)) {
    const key = shape.table ? shape : shape.text;
    if (!positions.has(key)) positions.set(key, shapes.push(shape) - 1);
    names.push(start - last, end - start, positions.get(key) ?? 0);
    last = end;
  }
  return { lines: maskedText(script).split('\n'), names, shapes };
}
