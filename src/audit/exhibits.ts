/** The tables and figures: one for each file, and one for each that is only shown. */
import { groupBy } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import { callSitesOf, type FileAccess } from '../interpreter/facts.js';
import type { Making } from '../interpreter/trace.js';
import { type Lineages, lineagesOf } from '../lineage/describe.js';
import { direct } from '../lineage/needs.js';
import { isPrinted, type Result } from '../lineage/results.js';
import { linePlaceOf } from '../program/places.js';
import type { AnalysisRun } from '../program/run.js';
import { isPattern, isTemporary, relativePath, UNKNOWN_PART } from '../project/paths.js';
import { isWithheld } from '../project/privacy/shown-code.js';
import { pathOf } from '../recognizer/files.js';
import type { AuditExhibit } from './audit.js';
import { isOutputPath } from './outputs.js';
import { callsBehind, placesOf } from './places.js';
import { readsOf } from './touches.js';
import { rawInputs } from './inputs.js';

const READABLE = /\.(?:[ct]sv|txt|xlsx?|ods)$/i;
const DATA_FOLDER = /(?:^|\/)[^/]*(?:data|raw|clean|processed|derived|interm|te?mp|cache)[^/]*\/[^/]*$/i;

/** A written data frame is a table if people can read it, and it is not made for the next script. */
function isTableOfData(run: AnalysisRun, { location, path }: FileAccess): boolean {
  const file = location?.path ?? path?.text ?? '';
  const own = location ? relativePath(run.workspace.root, file) : file;
  if (!READABLE.test(own)) return false;
  return (
    /(?:^|\/)tab(?:le)?s?(?![a-z])/i.test(own) ||
    (readsOf(run).of(file).length === 0 && (isOutputPath(own) || !DATA_FOLDER.test(own)))
  );
}

/** By each result that R prints or that flows into what it prints, the first call or statement that does. */
function printersOf(run: AnalysisRun, lineages: Lineages): Map<Result, Making> {
  const printers = new Map<Result, Making>();
  for (const making of run.makings().filter(isPrinted)) {
    for (const result of lineages.resultsIn([direct(making.value, lineages.needs.parts.whole)]))
      if (!printers.has(result)) printers.set(result, making);
  }
  return printers;
}

/** Those without a file that a person gets to see and that are no part of another, each with what shows it. */
function onlyShown(run: AnalysisRun, lineages: Lineages): Map<Result, Expr> {
  const printers = printersOf(run, lineages);
  const showerOf = (result: Result): Expr | undefined => {
    const { making, step, node } = result;
    const isKept = (step?.output ?? step?.storedIn) !== undefined;
    const draws = making?.row?.model.effects?.includes('draws-graphics') === true;
    const printer = draws ? making : printers.get(result);
    if (printer) return callSitesOf(printer.context)[0] ?? printer.node;
    return isKept ? undefined : (callSitesOf(making?.context)[0] ?? node);
  };
  const exhibits = lineages.results.filter(({ kind }) => kind === 'table' || kind === 'figure');
  const shown = new Map(
    exhibits.flatMap((one) => {
      const shower = one.writes.length === 0 ? showerOf(one) : undefined;
      return shower ? [[one, shower] as const] : [];
    }),
  );
  for (const whole of exhibits.filter((one) => one.writes.length > 0 || shown.has(one)))
    for (const part of lineages.partsOf(whole)) shown.delete(part);
  return shown;
}

function chunkAround({ workspace }: AnalysisRun, { script, start }: Expr): AuditExhibit['chunk'] {
  const chunk = workspace.notebooks
    .of(script)
    ?.parts.find((part) => part.kind === 'chunk' && part.code && part.code.start <= start && start < part.code.end);
  return chunk?.kind === 'chunk'
    ? { line: chunk.line, label: isWithheld(script) ? undefined : chunk.label }
    : undefined;
}

interface Piece {
  readonly result: Result;
  readonly write?: FileAccess;
  readonly shownAt?: Expr;
}

function describe(
  run: AnalysisRun,
  lineages: Lineages,
  [first, ...others]: readonly [Piece, ...Piece[]],
): AuditExhibit {
  const { result, write, shownAt } = first;
  const outlines = [first, ...others].map((piece) => lineages.outline(piece.result));
  // For a device, the calls that have led to its opening.
  const making = [result.making, ...result.settings].find((one) => one?.node === write?.node) ?? result.making;
  const [place = linePlaceOf(run, result.anchor), ...alsoAt] = placesOf(run, [
    write?.node ?? result.anchor,
    ...others.flatMap((piece) => piece.write?.node ?? []),
  ]);
  return {
    path: write && (pathOf(run, write) ?? UNKNOWN_PART),
    kind: result.kind === 'figure' ? 'figure' : 'table',
    ...place,
    inputs: rawInputs(
      run,
      outlines.flatMap(({ inputs }) => inputs),
    ),
    complete: outlines.every(({ complete }) => complete),
    present: write?.location !== undefined && run.workspace.holds(write.location.path),
    name: write ? undefined : outlines[0]?.name,
    chunk: shownAt && chunkAround(run, shownAt),
    calls: callsBehind(run, making),
    alsoAt,
    results: [...new Set(outlines.map(({ id }) => id))],
  };
}

export function exhibitsOf(run: AnalysisRun): AuditExhibit[] {
  const lineages = lineagesOf(run);
  const shown = onlyShown(run, lineages);
  const pieces = lineages.results.flatMap((result): Piece[] => {
    if (result.kind === 'model') return [];
    if (result.writes.length === 0) return shown.has(result) ? [{ result, shownAt: shown.get(result) }] : [];
    return result.writes
      .filter((write) => !isTemporary(write.path?.text ?? '') && (result.kind !== 'data' || isTableOfData(run, write)))
      .map((write) => ({ result, write }));
  });
  // Two paths that are known in part need not be one file, unless one device or sink has them.
  const keyOf = ({ result, write }: Piece): unknown => {
    const path = write?.location?.path;
    return path !== undefined && !isPattern(path) ? path : (result.settings[0] ?? result);
  };
  return [...groupBy(pieces, keyOf).values()].flatMap(([first, ...others]) =>
    first ? describe(run, lineages, [first, ...others]) : [],
  );
}
