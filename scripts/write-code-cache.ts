// Runs the usual commands once and saves what V8 compiled for them. The build runs this from dist/.
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import v8 from 'node:v8';
import { loadBundle } from '../cli/bundle.js';

// The cache must be made under the flags that hold when it is read, before the command has changed any.
v8.setFlagsFromString = () => undefined;

const bundle = loadBundle();
for (const command of ['shapes', 'pipeline', 'check', 'audit']) {
  process.argv.splice(2, Infinity, command, 'examples/minimum-wage');
  bundle.run();
  // Without a turn of the event loop, the event would not come again.
  await setImmediate();
  await once(process, 'beforeExit');
}
// V8 does not check a cache's contents, so none may be seen half written.
const partial = new URL(`${bundle.cacheFile.href}.partial`);
writeFileSync(partial, bundle.script.createCachedData());
renameSync(partial, bundle.cacheFile);
process.exitCode = 0;
