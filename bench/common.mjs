// What the benchmarks need: the programs to run, the scripts that R packages ship, and tables.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const here = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const CLI = here('../dist/cli.js');

const SHIPPED = { MASS: 'scripts', AER: 'demo', dplyr: 'doc', tidyr: 'doc', 'data.table': 'doc' };

/** The folders of scripts in the installed R packages, by names such as `MASS+scripts`. None without R. */
export function shippedFolders() {
  return Object.entries(SHIPPED).flatMap(([name, part]) => {
    const { stdout } = spawnSync('Rscript', ['-e', `cat(system.file("${part}", package = "${name}"))`]);
    return stdout?.length > 0 ? [{ name: `${name}+${part}`, folder: String(stdout) }] : [];
  });
}

export const scriptsIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.r$/i.test(entry.name))
    .map((entry) => path.join(entry.parentPath ?? entry.path, entry.name))
    .sort();

export const mayDownload = (script) => /^[^#\n]*\b(?:https?|ftp):\/\//m.test(readFileSync(script, 'utf8'));

/** A folder that is removed when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'shapeflow-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Prints a Markdown table, a row at a time, since rows can be minutes apart. */
export function startTable(title, header) {
  const row = (cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n## ${title}\n`);
  row(header);
  row(header.map(() => '---'));
  return row;
}

export function wholeNumber(name, text) {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${name} takes a positive whole number, not \`${text}\``);
  return Number(text);
}

export async function runMain(main) {
  try {
    await main();
  } catch (error) {
    console.error(`bench: ${error.message}`);
    process.exitCode = 2;
  }
}
