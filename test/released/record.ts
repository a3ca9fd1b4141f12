/** Records a release: `npx tsx test/released/record.ts FOLDER`, where FOLDER holds its package.json and dist/. */
import { writeFileSync } from 'node:fs';
import { Build, here } from './surface.js';

const build = new Build(process.argv[2] ?? '.');
try {
  writeFileSync(here('surface.txt'), `${(await build.surface()).join('\n')}\n`);
  writeFileSync(here('batch.jsonl'), build.run(['batch', 'one'], '.').stdout);
} finally {
  build.dispose();
}
