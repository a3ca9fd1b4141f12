import { changesBetween, withVersions } from '../../src/changes/index.js';
import { renderMarkdown } from '../diff/markdown.js';
import { renderText } from '../diff/text.js';
import { retuneForSize, tuneEngine } from '../engine-flags.js';
import { guardOutput, runOptionsOf } from '../input.js';
import { jsonChunks } from '../json.js';
import type { CommandOptions } from '../options.js';
import { outputColors, printProblems, writeResult } from '../output.js';
import { ProgressLine } from '../progress.js';
import { EXIT, SCHEMA_VERSION } from '../status.js';

export async function run(
  old: string,
  current: string | undefined,
  options: CommandOptions<'text' | 'json' | 'markdown'>,
): Promise<void> {
  const progress = new ProgressLine();
  tuneEngine();
  const { status, ...changes } = await withVersions(
    [old, current],
    {
      ...runOptionsOf(options),
      onProgress: ({ phase, file, done, total }) => {
        retuneForSize();
        progress.show(`${phase} ${done + 1}/${total} ${file}`);
      },
    },
    async (before, after) => {
      for (const { run: analysis } of [before, after]) await guardOutput(options, analysis);
      return changesBetween(before, after);
    },
  ).finally(() => progress.clear());
  const render = {
    text: () => renderText(changes, outputColors(options)),
    markdown: () => renderMarkdown(changes),
    json: () => jsonChunks({ schemaVersion: SCHEMA_VERSION, ...changes }),
  };
  // What NEW has had all along is for the other commands to tell.
  const shown = changes.problems.filter(({ severity, file }) => severity === 'error' || file === '.');
  printProblems(
    shown.map((one) => (one.version === 'old' ? { ...one, message: `in the old version: ${one.message}` } : one)),
    options,
    '--format json',
  );
  writeResult(render[options.format](), options);
  process.exitCode = EXIT[status];
}
