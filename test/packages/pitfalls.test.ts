import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { PITFALLS } from '../checks/pitfalls.js';
import { layOut } from '../project/folder.js';
import { DEFAULT_RSCRIPT } from '../support/runners.js';

/** Each case runs in a fork, so that it attaches its own packages. */
const RUNNER = `
for (name in c("dplyr", "plyr", "data.table")) loadNamespace(name)
for (file in sort(list.files(pattern = "^case"))) {
  job <- parallel::mcparallel(isTRUE(suppressMessages(suppressWarnings(source(file)$value))), silent = TRUE)
  if (!isTRUE(parallel::mccollect(job)[[1]])) writeLines(readLines(file))
}
cat("done")`;

it('R gives the wrong results that the rules tell of, and the right ones where they are quiet', () => {
  const cases = Object.values(PITFALLS).flatMap(({ warns, quiet }) => [...warns, ...quiet]);
  const files = cases.map(([code, holds], at) => [`case${at}.R`, `${code}\nlength(${holds}) > 0 && all(${holds})\n`]);
  const cwd = layOut({ ...(Object.fromEntries(files) as Record<string, string>), 'run.R': RUNNER });
  expect(execFileSync(DEFAULT_RSCRIPT, ['run.R'], { cwd, encoding: 'utf8' })).toBe('done');
});
