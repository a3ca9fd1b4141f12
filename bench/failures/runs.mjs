// R's runs of scripts, one JSON line each: {project, script, workdir, outcome}, with {file, line, endLine, message} where
// it failed, and `edit` for a planted slip. A script's run as shipped comes before those of its slips.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { here, mayDownload, scriptsIn, shippedFolders } from '../common.mjs';

/** The other outcomes, a package that is not installed and a timeout, say nothing of the script. */
const isJudged = ({ outcome }) => outcome === 'ran' || outcome === 'failed';

/** Copies the scripts that the installed R packages ship into `corpus`, and records the wanted ones in `runsFile`. */
export function recordShipped(runsFile, corpus, isWanted, { slips, limit }) {
  const folders = shippedFolders();
  if (folders.length === 0)
    throw new Error('this needs R with MASS, AER, dplyr, tidyr or data.table: npm run install:r');
  const runs = folders.flatMap(({ name: project, folder }) => {
    const root = path.join(corpus, project);
    cpSync(folder, root, { recursive: true, dereference: true });
    return scriptsIn(root).flatMap((file) => {
      const script = path.relative(root, file);
      if (!isWanted(`${project}/${script}`)) return [];
      if (mayDownload(file)) {
        console.error(`left out, since it may download: ${project}/${script}`);
        return [];
      }
      console.error(`recording ${project}/${script}`);
      const { status, stdout } = spawnSync('Rscript', [here('failures/record.R'), root, script, '.', String(slips)], {
        encoding: 'utf8',
        env: { ...process.env, RECORD_SECONDS: String(limit) },
        timeout: (slips + 3) * limit * 1000,
      });
      const lines = status === 0 ? stdout.split('\n').filter((line) => line.startsWith('{"outcome"')) : [];
      const own = lines.map((line) => ({ project, script, workdir: '.', ...JSON.parse(line) }));
      if (status !== 0) console.error('  left out: R did not finish (record.R needs the package jsonlite)');
      else if (!own.some(isJudged)) console.error('  left out: it lacks a package, or takes too long');
      return own.filter(isJudged);
    });
  });
  writeFileSync(runsFile, runs.map((run) => `${JSON.stringify(run)}\n`).join(''));
}

export function readRuns(runsFile) {
  const runs = readFileSync(runsFile, 'utf8')
    .split('\n')
    .flatMap((line, i) => {
      if (line.trim() === '') return [];
      try {
        const run = JSON.parse(line);
        if (['project', 'script', 'workdir', 'outcome'].every((key) => typeof run[key] === 'string')) return run;
      } catch {
        // Refused below, like any other line that is no run.
      }
      throw new Error(`${runsFile}:${i + 1}: this is no run; one needs project, script, workdir and outcome`);
    });
  return runs.filter(isJudged);
}

/** The script with the slip that record.R planted: a statement left out, or a letter put in. */
export function withSlip(text, { kind, line, endLine, column, text: letter }) {
  const lines = text.replace(/^\ufeff/, '').split(/\r\n|\r|\n/);
  if (kind === 'statement') return lines.fill('', line - 1, endLine).join('\n');
  return lines.with(line - 1, [...lines[line - 1]].toSpliced(column - 1, 0, letter).join('')).join('\n');
}
