import { posix } from 'node:path';
import { type AnalysisRun, coverageOf } from '../../src/program/index.js';
import { recognize } from '../../src/recognizer/index.js';
import { analyseInput } from '../input.js';
import type { CommandOptions } from '../options.js';
import { finish, jsonDocument, outputColors, outputWidth, type Result } from '../output.js';
import { pipelineText } from '../pipeline/text.js';
import { TRACED_WORK } from '../../lattice/index.js';

interface PipelineOptions extends CommandOptions<'text' | 'json' | 'mermaid' | 'dot' | 'html'> {
  readonly all?: boolean;
}

const FOR_THE_PAGE = { traces: true, tracedWork: TRACED_WORK.page, pathsFromRoot: true };

/** The run with paths relative to the project's root, unless the current directory is already inside that. */
function seenFromRoot(analysis: AnalysisRun): { run: AnalysisRun; folder?: string } {
  const root = analysis.displayPath(analysis.workspace.root);
  if (/^[./]*$/.test(root)) return { run: analysis };
  const displayPath = (path: string): string => {
    const shown = analysis.displayPath(path);
    return shown === path ? shown : posix.relative(root, shown);
  };
  return { run: { ...analysis, displayPath }, folder: `${root}/` };
}

async function render(analysis: AnalysisRun, options: PipelineOptions): Promise<Result> {
  const { format, all = false } = options;
  if (format === 'json') return jsonDocument(analysis, { ...recognize(analysis), coverage: coverageOf(analysis) });
  if (format === 'html') return (await import('../report/page.js')).renderReport(analysis, all);
  const { run, folder } = seenFromRoot(analysis);
  if (format === 'text') {
    return pipelineText(run, { all, folder, colors: outputColors(options), width: outputWidth(options) });
  }
  const pipeline = recognize(run);
  const { renderDot, renderMermaid } = await import('../pipeline/graph-formats.js');
  return (format === 'dot' ? renderDot : renderMermaid)(pipeline, all);
}

export async function run(paths: readonly string[], options: PipelineOptions): Promise<void> {
  const analysis = await analyseInput(paths, options, options.format === 'html' ? FOR_THE_PAGE : {});
  finish(analysis, await render(analysis, options), options);
}
