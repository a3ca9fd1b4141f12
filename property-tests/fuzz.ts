/** `npm run fuzz`: prints each failure, shrunk, and goes on. docs/contributing/testing.md has the options. */
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Distribution } from '../test/support/packages.js';
import { type Dialect, DIALECTS, runnerOf } from './dialects.js';
import { PROPERTIES, type Property, type PropertyName, summaryOf } from './fuzzed.js';
import { programsOf } from './programs.js';
import { Tally, underRewriting } from './properties.js';
import { rowGrammar } from './rows/grammar.js';
import { type Check, failuresAmong, SHRINKING_SECONDS } from './search.js';
import { withStoredTraces } from './traces.js';

/** One batch of base R in this many also tries the rewritings, which cost five analyses a program. */
const REWRITING_EVERY = 50;
const PROGRESS_EVERY = 10;

function amount(text: string): number {
  if (!(Number(text) >= 0)) throw new InvalidArgumentError('It must be a number, 0 or more.');
  return Number(text);
}

const command = new Command('npm run fuzz --')
  .addOption(new Option('--property <name>', 'what to test').choices(Object.keys(PROPERTIES)).default('shapes'))
  .option('--dialect <name>', 'what to write', 'base')
  .option('--packages <names...>', "instead of a dialect, call these packages' rows in conda-forge's R")
  .addOption(new Option('--r <distribution>', "an installed R instead of the dialect's").choices(['debian', 'conda']))
  .option('--programs <n>', 'when to stop (default: 10000, unless --minutes is given)', amount)
  .option('--minutes <n>', 'when to stop', amount)
  .option('--seed <n>', 'the seed of the first batch', amount, Date.now() % 1e9)
  .option('--shrink <seconds>', 'how long to shrink each failure', amount, SHRINKING_SECONDS)
  .option('--traces <file>', "keep R's answers there")
  .parse();
const options = command.opts<{
  property: PropertyName;
  dialect: string;
  packages?: string[];
  r?: Distribution;
  programs?: number;
  minutes?: number;
  seed: number;
  shrink: number;
  traces?: string;
}>();
const wanted = options.programs ?? (options.minutes === undefined ? 10_000 : Infinity);
const deadline = Date.now() + 60_000 * (options.minutes ?? Infinity);

const property: Property = PROPERTIES[options.property];
const { packages } = options;
const ofPackages: Dialect | undefined = packages && {
  ...DIALECTS['package-rows'],
  grammar: rowGrammar({ wanted: (row) => packages.includes(row.package) }),
};
const dialect =
  ofPackages ??
  property.dialects[options.dialect] ??
  command.error(`The dialects of ${options.property} are ${Object.keys(property.dialects).join(', ')}.`);
const programs = programsOf(dialect.grammar);
const r = await runnerOf({ ...dialect, distribution: options.r ?? dialect.distribution }).catch(({ message }: Error) =>
  command.error(message, { exitCode: 2 }),
);
const runner = options.traces ? withStoredTraces(r, options.traces) : r;
const tally = new Tally();
let failures = 0;
const summary = (): string =>
  `${options.property} of ${packages?.join(', ') ?? options.dialect} from seed ${options.seed}: ${summaryOf(property, tally)}; ${failures} failed.`;
for (let batch = 0; tally.programs < wanted && Date.now() < deadline; batch++) {
  const checks: Check[] = [(one, counts) => property.check(one, runner, counts, dialect.limits)];
  if (dialect === DIALECTS.base && (batch + 1) % REWRITING_EVERY === 0) checks.push(underRewriting);
  for (const check of checks) {
    for (const report of await failuresAmong(programs, options.seed + batch, check, tally, {
      shrinking: options.shrink,
    })) {
      failures++;
      console.log(report);
    }
  }
  if ((batch + 1) % PROGRESS_EVERY === 0) console.error(summary());
}
await runner.close();
console.log(summary());
process.exitCode = failures > 0 ? 1 : 0;
