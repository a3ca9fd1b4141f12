// R's records of scripts. A truth folder has one .jsonl file per script and scripts.tsv, whose columns are the project's
// folder in the corpus, the script, the working directory and the .jsonl file.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { here, mayDownload, scratchFolder, scriptsIn, shippedFolders } from '../common.mjs';

const linesOf = (file) => readFileSync(file, 'utf8').split('\n').filter(Boolean);

/** Copies the scripts that the installed R packages ship into `corpus`, runs the wanted ones in R, and fills `truth`. */
export function traceShipped(truth, corpus, isWanted, limit) {
  const folders = shippedFolders();
  if (folders.length === 0)
    throw new Error('this needs R with MASS, AER, dplyr, tidyr or data.table: npm run install:r');
  mkdirSync(truth, { recursive: true });
  const rows = folders.flatMap(({ name, folder }) => {
    // The scripts write files, which the analyses must not see.
    const [pristine, playground] = [corpus, scratchFolder()].map((parent) => path.join(parent, name));
    for (const copy of [pristine, playground]) cpSync(folder, copy, { recursive: true, dereference: true });
    const scripts = scriptsIn(pristine).map((file) => path.relative(pristine, file));
    return scripts.flatMap((script) => {
      if (!isWanted(`${name}/${script}`)) return [];
      if (mayDownload(path.join(pristine, script))) {
        console.error(`left out, since it may download: ${name}/${script}`);
        return [];
      }
      const records = `${name}-${path.basename(script)}.jsonl`;
      console.error(`tracing ${name}/${script}`);
      const { status } = spawnSync(
        'Rscript',
        [here('accuracy/trace.R'), playground, script, '.', path.join(truth, records)],
        {
          stdio: 'ignore',
          env: { ...process.env, TRACE_SECONDS: String(limit) },
          timeout: 3 * limit * 1000,
        },
      );
      if (status !== 0) console.error('  left out: R did not finish (trace.R needs the package jsonlite)');
      return status === 0 ? [[name, script, '.', records].join('\t')] : [];
    });
  });
  writeFileSync(path.join(truth, 'scripts.tsv'), `${rows.join('\n')}\n`);
}

export function readTruth(truth, corpus) {
  return linesOf(path.join(truth, 'scripts.tsv')).map((row) => {
    const [project, script, workdir, records] = row.split('\t');
    const root = path.join(corpus, project);
    const file = path.join(root, script);
    const sites = linesOf(path.join(truth, records)).map((line) => JSON.parse(line));
    return {
      name: `${project}/${script}`,
      root,
      file,
      cwd: path.join(root, workdir),
      sites,
      present: existsSync(file),
    };
  });
}
