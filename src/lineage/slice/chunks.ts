/** The statements of a notebook, in the order in which knitr runs them. */
import { truthOf } from '../../../lattice/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import { type Chunk, type Notebook, type Span, statementsIn } from '../../project/notebooks/notebook.js';
import { type CodeIndex, isIntrinsic } from './code.js';

export interface ChunkCode {
  readonly statements: readonly Expr[];
  /** The `eval` option, where its value is not known. */
  readonly condition?: Expr;
  readonly mayFail?: boolean;
}

export function chunksOf(index: CodeIndex, script: Script, notebook: Notebook): ChunkCode[] {
  const within = (span: Span | undefined): Expr[] => (span ? statementsIn(script, span) : []);
  const labelled = new Map(
    notebook.parts.flatMap((part) => (part.kind === 'chunk' && part.text.trim() ? [[part.label, part] as const] : [])),
  );
  const labelsIn = (option: Expr | undefined): string[] =>
    (index.stringsOf(option) ?? []).flatMap((text) => text.split(/\s*[;,]\s*/));

  function codeOf(chunk: Chunk | undefined, running: readonly Chunk[]): Expr[] {
    if (!chunk || running.includes(chunk)) return [];
    const { options, label, text, code } = chunk;
    const reused = (labels: string[]): Expr[] =>
      labels.flatMap((one) => codeOf(labelled.get(one), [...running, chunk]));
    const elsewhere = options.child ?? options.file ?? options.codeFile;
    if (elsewhere) return within(elsewhere);
    if (options['ref.label']) return reused(labelsIn(within(options['ref.label'])[0]));
    if (label !== undefined && !text.trim()) return reused([label]);
    return within(code).flatMap((statement) =>
      statement.kind === 'call' && isIntrinsic(index.callAt(statement), 'chunk reference')
        ? reused(labelsIn(statement.args[0]?.value))
        : [statement],
    );
  }

  const chunks = notebook.parts.flatMap((part): ChunkCode[] => {
    if (part.kind !== 'chunk') return [{ statements: within(part.code) }];
    const { eval: runs, error } = part.options;
    const [option] = typeof runs === 'object' ? within(runs) : [];
    const shape = index.shapeOf(option);
    if (part.language !== 'r' || runs === false || truthOf(shape) === false) return [];
    const isOpen = truthOf(shape) === undefined && !(shape?.kind === 'vector' && shape.element === 'number');
    const statements = codeOf(part, []).filter((statement) => !index.isDead(statement));
    return [{ statements, condition: isOpen ? option : undefined, mayFail: error === true }];
  });
  return [{ statements: within(notebook.params) }, ...chunks];
}
