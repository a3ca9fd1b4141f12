/** The files that functions without a model seem to write. */
import { stringOf, withoutPrivate } from '../../lattice/index.js';
import { calleeName } from '../flowr/walk.js';
import type { FileAccess } from '../interpreter/facts.js';
import { callOf, type Computation, type Making } from '../interpreter/trace.js';
import type { AnalysisRun } from '../program/run.js';
import { claimOf, isUrl } from '../project/paths.js';
import { NOTHING_WRITTEN } from '../project/workspace.js';

export const FIGURE_FILE = /\.(?:pdf|png|jpe?g|tiff?|svg|eps|ps|bmp|[ew]mf|gif)$/i;
export const TABLE_FILE = /\.(?:tex|html?|md|docx?|rtf|log|out)$/i;

const WRITER = /save|write|export/i;
const READER = /read|load|import|include|open|extract|parse|image|text|img|browse|view/i;
const TARGET = /^(?:file|file[._]?name|out|output|out[._]?file|output[._]file)$/i;

/** What the call of an unknown function was given this time. */
export function operandsOf({ node, value }: Making): Computation['operands'] {
  return value.options.map(callOf).find((call) => call?.node === node)?.operands ?? [];
}

/** A table's or figure's name, given to a function or an argument that is named for writing, beside something to show. */
export function assumedWrite({ workspace, facts }: AnalysisRun, making: Making): FileAccess | undefined {
  const { node, isUnknown } = making;
  const callee = calleeName(node) ?? '';
  const operands = isUnknown ? operandsOf(making) : [];
  if (READER.test(callee) || operands.every(({ shape }) => !shape || shape.kind === 'vector')) return undefined;
  const text = operands
    .filter(({ name }) => WRITER.test(callee) || TARGET.test(name ?? ''))
    .map(({ shape }) => stringOf(shape && withoutPrivate(shape)) ?? '')
    .find((one) => (FIGURE_FILE.test(one) || TABLE_FILE.test(one)) && !isUrl(one));
  if (text === undefined) return undefined;
  const { script } = node;
  const entry = facts.runs.find(({ scripts }) => scripts.has(script))?.entry ?? script;
  const path = claimOf(text);
  const location = workspace.locate(
    path,
    { script, directory: workspace.startDirectory(entry) },
    'write',
    NOTHING_WRITTEN,
  );
  return { node, access: 'write', path, location, writers: new Set(), mayBeMade: false, dead: false };
}
