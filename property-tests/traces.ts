import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { Runner } from '../test/support/runners.js';

/**
 * Keeps R's answers by program, in memory and in the file if one is named. Programs are seeded and their runs do not depend on the analysis, so checking
 * the same ones again after a fix needs no R. Delete the file when observe.R or R changes.
 */
export function withStoredTraces(runner: Runner, file?: string): Runner {
  const lines = file && existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  const stored = new Map(lines.map((line) => line.split('\t') as [string, string]));
  return {
    close: () => runner.close(),
    async run(args) {
      const key = createHash('sha1').update(args).digest('hex');
      const known = stored.get(key);
      if (known !== undefined) return known;
      const trace = await runner.run(args);
      stored.set(key, trace);
      if (file) appendFileSync(file, `${key}\t${trace}\n`);
      return trace;
    },
  };
}
