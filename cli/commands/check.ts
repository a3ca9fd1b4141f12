import { pathFromRoot, syntaxFindingsOf } from '../../src/checks/fingerprints.js';
import { diagnose, newFindings, verdictsOf } from '../../src/checks/index.js';
import { SYNTAX_ERROR } from '../../src/checks/stops.js';
import { type AnalysisRun, outcomeOf, problemsOf } from '../../src/program/index.js';
import { isSyntaxError } from '../../src/project/syntax-problems.js';
import { guardBaseline, readBaseline, writeBaseline } from '../check/baseline.js';
import { renderSarif } from '../check/sarif.js';
import { renderCheck } from '../check/text.js';
import { analyseInput } from '../input.js';
import type { CommandOptions } from '../options.js';
import { finish, jsonDocument, outputColors, type Result } from '../output.js';
import { EXIT } from '../status.js';
import { plural, printable } from '../terminal.js';

interface CheckOptions extends CommandOptions<'text' | 'json' | 'sarif'> {
  readonly baseline?: string;
  readonly writeBaseline?: string;
}

/** From a path as users see it to the same from the root. */
function rootedPaths(analysis: AnalysisRun): (file: string) => string {
  const paths = [...analysis.facts.scripts.map(({ path }) => path), ...analysis.problems.map(({ file }) => file)];
  const rooted = new Map(paths.map((path) => [analysis.displayPath(path), pathFromRoot(analysis, path)]));
  return (file) => rooted.get(file) ?? file;
}

export async function run(paths: readonly string[], options: CheckOptions): Promise<void> {
  const accepted = options.baseline === undefined ? undefined : readBaseline(options.baseline);
  if (options.writeBaseline !== undefined) await guardBaseline(options.writeBaseline, options.force);
  const analysis = await analyseInput(paths, options, { wantsEdges: false });
  const [found, broken, fromRoot] = [diagnose(analysis), syntaxFindingsOf(analysis), rootedPaths(analysis)];
  const all = [...found, ...broken.map((problem) => ({ ...problem, rule: SYNTAX_ERROR }))];
  const isAnalysed = outcomeOf(analysis) !== 'failed';

  const written = isAnalysed ? options.writeBaseline : undefined;
  if (written !== undefined) {
    const entries = all.map(({ file, rule, fingerprint }) => ({ file: fromRoot(file), rule, fingerprint }));
    writeBaseline(written, entries);
    if (!options.quiet) process.stderr.write(`${printable(written)} now lists ${plural(all.length, 'finding')}\n`);
  }

  const known = written === undefined ? accepted : all;
  const [diagnostics, syntaxErrors] = [newFindings(known ?? [], found), newFindings(known ?? [], broken)];
  const matched = all.length - diagnostics.length - syntaxErrors.length;
  const baseline = known && { known: matched, gone: known.length - matched };
  const others = problemsOf(analysis).filter((problem) => !isSyntaxError(problem));
  const render = {
    text: (): string => {
      const totals = { scripts: analysis.facts.scripts.length, syntaxErrors: syntaxErrors.length, baseline };
      return renderCheck(diagnostics, verdictsOf(analysis), totals, outputColors(options));
    },
    json: (): Result => jsonDocument(analysis, { diagnostics, verdicts: verdictsOf(analysis), baseline }),
    sarif: (): string => renderSarif(diagnostics, syntaxErrors, others, fromRoot),
  };
  finish(analysis, render[options.format](), options);
  const isWhole = syntaxErrors.length === 0 && others.every(({ severity }) => severity !== 'error');
  if (isAnalysed && isWhole) process.exitCode = EXIT.done;
  if (diagnostics.some(({ severity }) => severity === 'error')) process.exitCode = EXIT.findings;
}
