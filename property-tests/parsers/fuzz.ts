/** `npm run fuzz:parsers`: prints each failure, keeps its input, and goes on. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { inputOf } from './mutations.js';
import { Sandbox } from './sandbox.js';
import { type ParserName, PARSERS } from './table.js';

const AMPLIFIED_BYTES = 256 * 1024;
const KEPT = '.cache/failed-inputs';

function count(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

const names = Object.keys(PARSERS);
const options = new Command('npm run fuzz:parsers --')
  .addOption(new Option('--parser <names...>', 'which to try').choices(names).default(names, 'all'))
  .option('--inputs <n>', 'how many for each parser', count, 200)
  .option('--seed <n>', 'that of the first input; each further one takes the next number', count, Date.now() % 1e9)
  .parse()
  .opts<{ parser: ParserName[]; inputs: number; seed: number }>();

const sandbox = await Sandbox.create();
let failures = 0;
for (const parser of options.parser) {
  const tally = { told: 0, failed: 0, slowest: 0, seconds: 0 };
  for (let seed = options.seed; seed < options.seed + options.inputs; seed++) {
    const input = inputOf(parser, seed, AMPLIFIED_BYTES);
    const { messages, failure, seconds } = await sandbox.read(input);
    tally.told += Number(messages.length > 0);
    tally.slowest = Math.max(tally.slowest, seconds);
    tally.seconds += seconds;
    if (failure === undefined) continue;
    tally.failed++;
    mkdirSync(KEPT, { recursive: true });
    writeFileSync(`${KEPT}/${seed}-${input.file}`, input.bytes);
    console.log(`FAILED ${parser}, ${KEPT}/${seed}-${input.file}: ${failure}`);
  }
  failures += tally.failed;
  const times = `${tally.seconds.toFixed(1)} s, at most ${tally.slowest.toFixed(1)} s for one`;
  console.log(`${parser}: ${tally.told} with a message, ${tally.failed} failed; ${times}`);
}
sandbox.close();
console.log(`From seed ${options.seed}: ${options.inputs * options.parser.length} inputs, ${failures} failed.`);
process.exitCode = failures > 0 ? 1 : 0;
