import { problemsOf } from '../../src/program/index.js';
import { diagnose } from '../../src/checks/index.js';
import { renderSarif } from '../check/sarif.js';
import { renderDiagnostics } from '../check/text.js';
import { analyseInput } from '../input.js';
import type { CommandOptions } from '../options.js';
import { finish, jsonDocument, outputColors, type Result } from '../output.js';
import { EXIT } from '../status.js';

export async function run(paths: readonly string[], options: CommandOptions<'text' | 'json' | 'sarif'>): Promise<void> {
  const analysis = await analyseInput(paths, options, { wantsEdges: false });
  const diagnostics = diagnose(analysis);
  const render = {
    text: (): string => renderDiagnostics(diagnostics, analysis.facts.scripts.length, outputColors(options)),
    json: (): Result => jsonDocument(analysis, { diagnostics }),
    sarif: (): string => renderSarif(diagnostics, problemsOf(analysis)),
  };
  finish(analysis, render[options.format](), options);
  if (diagnostics.some(({ severity }) => severity === 'error')) process.exitCode = EXIT.findings;
}
