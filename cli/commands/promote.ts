import { readFileSync, statSync } from 'node:fs';
import { createTwoFilesPatch } from 'diff';
import { InputError, outcomeOf, problemsOf, runAnalysis } from '../../src/program/index.js';
import { brokenStatementsOf } from '../../src/flowr/walk.js';
import { type InventoriedLoop, inventoryLoops } from '../../src/loops/index.js';
import { promotionEdits } from '../../src/loops/rewrite.js';
import { decodeText, encodingOf } from '../../src/project/decode.js';
import { editFile } from '../../src/project/edit-file.js';
import { causeOf } from '../../src/project/errors.js';
import type { Problem } from '../../src/project/workspace.js';
import { guardOutput, readStdin, runOptionsOf, STDIN_NAME } from '../input.js';
import type { CommandOptions } from '../options.js';
import { printProblems, writeResult } from '../output.js';
import { EXIT } from '../status.js';
import { isReadOnly, replaceFile, writing } from '../target/write.js';
import { printable } from '../terminal.js';

type Options = Omit<CommandOptions, 'format'> & { readonly diff?: boolean; readonly write?: boolean };

async function readSource(file: string | undefined, { eval: code, write }: Options): Promise<Buffer> {
  if ((file === undefined) === (code === undefined))
    throw new InputError('give one script, - for standard input, or -e CODE');
  if (write && (file === undefined || file === '-')) throw new InputError('--write needs a file to replace');
  if (file === undefined) return Buffer.from(`${code ?? ''}\n`);
  if (file === '-') return readStdin();
  try {
    if (!statSync(file).isDirectory()) return readFileSync(file);
  } catch (error) {
    throw new InputError(`cannot read ${file}: ${causeOf(error)}`);
  }
  throw new InputError(`${file} is a folder; promote takes one script`);
}

function verdictOn({ report: { file, line, promotion } }: InventoriedLoop): string[] {
  if (promotion.status === 'not-needed') return [];
  if (promotion.status === 'unsupported') return [`${file}:${line}: left alone: ${promotion.reason}`];
  return [`${file}:${line}: promoted \`${promotion.carrier}\`${promotion.global ? ', a new global variable' : ''}`];
}

/** Of the bytes, so that `patch` applies it; UTF-16, which `patch` cannot read, is shown as text. */
function unifiedDiff(name: string, before: Buffer, after: Buffer): Buffer {
  if (before.equals(after)) return Buffer.alloc(0);
  const encoding = encodingOf(before).startsWith('UTF-16') ? 'utf8' : 'latin1';
  const [old, changed] = [before, after].map((bytes) =>
    encoding === 'utf8' ? decodeText(bytes) : bytes.toString(encoding),
  );
  const label = Buffer.from(name).toString(encoding);
  return Buffer.from(
    createTwoFilesPatch(label, label, old ?? '', changed ?? '', undefined, undefined, { context: 3 }).replace(
      /^(?:Index.*\n)?=+\n/,
      '',
    ),
    encoding,
  );
}

function replaceScript(path: string, before: Buffer, after: Buffer): void {
  writing(path, () => {
    if (isReadOnly(path)) throw new InputError(`will not replace ${path}: it is read-only`);
    if (!readFileSync(path).equals(before)) {
      throw new InputError(`will not replace ${path}: it was changed during the analysis`);
    }
  });
  replaceFile(path, [after]);
}

export async function run(file: string | undefined, options: Options): Promise<void> {
  const bytes = await readSource(file, options);
  const path = file === undefined || file === '-' ? STDIN_NAME : file;
  const sources = path === file ? undefined : { [path]: decodeText(bytes) };
  const analysis = await guardOutput(options, await runAnalysis({ paths: [path], sources }, runOptionsOf(options)));
  printProblems(
    problemsOf(analysis).filter(({ severity }: Problem) => severity === 'error'),
    options,
  );
  process.exitCode = EXIT[outcomeOf(analysis)];
  const [script] = analysis.entries;
  if (!script) return;
  if (brokenStatementsOf(script).length > 0) throw new InputError(`will not rewrite ${path}: it has a syntax error`);

  const loops = inventoryLoops(analysis).filter(({ node }) => node.script === script);
  const promoted = editFile(bytes, script.text, promotionEdits(analysis.facts, loops));
  if (options.write && promoted !== bytes) replaceScript(path, bytes, promoted);
  if (!options.quiet) for (const verdict of loops.flatMap(verdictOn)) process.stderr.write(`${printable(verdict)}\n`);
  if (options.diff) writeResult(unifiedDiff(path, bytes, promoted), options);
  else if (!options.write) writeResult(promoted, options);
}
