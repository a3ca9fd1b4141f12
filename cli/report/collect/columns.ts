/** Where columns come from: the files that hold them, and the steps that make them. */
import { addTo, cached, type PublicDataset, type PublicShape, type Shape, toPublic } from '../../../lattice/index.js';
import type { Expr } from '../../../src/flowr/syntax.js';
import type { Definition } from '../../../src/interpreter/facts.js';
import type { AnalysisRun } from '../../../src/program/index.js';
import { addSteps } from '../../../src/recognizer/cut.js';
import type { Draft } from '../../../src/recognizer/draft.js';
import type { Pipeline, Step } from '../../../src/recognizer/index.js';
import type { Column, ColumnIndex } from '../data.js';

/** The steps whose parameter `columns` names what they make. */
const NAMING = new Set<Step['kind']>(['data-create', 'data-mutate', 'data-rename', 'data-aggregate']);

export function tableIn(shape: Shape | undefined): PublicDataset | undefined {
  const shown = shape && toPublic(shape);
  return (shown?.kind === 'union' ? shown.options : [shown]).find((one) => one?.kind === 'dataset');
}

function typeOf(shape: PublicShape | undefined): string | undefined {
  if (shape?.kind === 'vector-opaque') return shape.element === 'any' ? undefined : shape.element;
  return shape && /^(?:scalar-|vector-)?(string|number|bool|list|matrix|dataset)/.exec(shape.kind)?.[1];
}

export const columnsOf = cached(({ columns, optionalColumns = [], columnShapes = {} }: PublicDataset): Column[] => [
  ...columns.map((name) => ({ name, type: typeOf(columnShapes[name]) })),
  ...optionalColumns.map((name) => ({ name, type: typeOf(columnShapes[name]), optional: true })),
]);

const namesOf = cached((table: PublicDataset) => new Set(columnsOf(table).map(({ name }) => name)));

export class ColumnOrigins {
  private readonly definitions = new Map<Expr, Definition[]>();
  /** By the step's node, and by each assignment around that. */
  private readonly made = new Map<Expr, string[]>();
  private readonly makers: ColumnIndex['makers'][number][] = [];
  private readonly files = new Map<string, Map<string, Column>>();

  constructor(
    private readonly run: AnalysisRun,
    { steps }: Pipeline,
  ) {
    for (const definition of run.facts.definitions) addTo(this.definitions, definition.binder, definition);
    for (const draft of run.graph.part(addSteps, run).drafts) {
      const step = steps[draft.index];
      if (step) this.visit(draft, step);
    }
  }

  get index(): ColumnIndex {
    const files = [...this.files].map(([path, columns]) => ({ path, columns: [...columns.values()] }));
    return { files, makers: this.makers };
  }

  /** The columns that the definition's own statement has made. */
  madeBy({ binder, shape }: Definition): string[] {
    const table = tableIn(shape);
    return table ? [...new Set(this.made.get(binder))].filter((name) => namesOf(table).has(name)) : [];
  }

  addToFile(path: string, columns: readonly Column[]): void {
    const known = this.files.get(path) ?? new Map<string, Column>();
    for (const column of columns) if (!known.has(column.name)) known.set(column.name, column);
    if (known.size > 0) this.files.set(path, known);
  }

  private tablesAfter({ node }: Draft): PublicDataset[] {
    const bound = (this.definitions.get(node) ?? []).flatMap(({ shape }) => tableIn(shape) ?? []);
    return bound.length > 0 ? bound : [tableIn(this.run.facts.shapeIfReached(node)) ?? []].flat();
  }

  private tablesBefore({ node, subject }: Draft): PublicDataset[] {
    const operands = [subject, ...(node.kind === 'call' ? node.args.map(({ value }) => value) : [])];
    return operands.flatMap((operand) => tableIn(operand && this.run.facts.shapeIfReached(operand)) ?? []);
  }

  /** Of a table whose columns are not all known, a step may only show one that was there before. */
  private newColumns(draft: Draft, { kind, params }: Step): string[] {
    const before = this.tablesBefore(draft);
    const isKnown = before.length > 0 && before.every(({ complete }) => complete) && kind !== 'data-bind';
    const named = NAMING.has(kind) && typeof params.columns === 'object' ? params.columns : [];
    const after = this.tablesAfter(draft).flatMap((table) => [...namesOf(table)]);
    return after.filter((name) => (isKnown || named.includes(name)) && !before.some((one) => namesOf(one).has(name)));
  }

  private visit(draft: Draft, step: Step): void {
    const { id, kind, file, line, code, params } = step;
    const [path, ...otherPaths] = [params.path ?? []].flat().map(String);
    if (kind === 'data-load' || kind === 'data-save') {
      const columns = (kind === 'data-load' ? this.tablesAfter(draft) : this.tablesBefore(draft)).flatMap(columnsOf);
      if (path !== undefined && otherPaths.length === 0) this.addToFile(path, columns);
      else if (kind === 'data-load' && columns.length > 0)
        this.makers.push({ step: id, file, line, code, columns: columns.map(({ name }) => name) });
      return;
    }
    const columns = kind.startsWith('data-') ? this.newColumns(draft, step) : [];
    if (columns.length === 0) return;
    this.makers.push({ step: id, file, line, code, columns });
    for (let node: Expr | undefined = draft.node; node && node.kind !== 'function'; node = node.parent) {
      if (this.definitions.has(node)) for (const name of columns) addTo(this.made, node, name);
    }
  }
}
