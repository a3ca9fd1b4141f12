// Time and memory beside flowR. docs/reference/speed.md explains the figures.
import { cpus, loadavg, totalmem } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { here, runMain, scratchFolder, shippedFolders, wholeNumber } from './common.mjs';
import { SECTIONS } from './speed/sections.mjs';

const COMMANDS = ['shapes', 'pipeline', 'check', 'audit'];
const USUAL_COMMANDS = COMMANDS.slice(1).join();

const USAGE = `Usage: npm run bench -- [CORPUS...] [options]

  CORPUS           projects, or folders of them (default: those that installed R packages ship, and the example)
  --only A,B       of: ${Object.keys(SECTIONS).join(', ')} (default: all)
  --project DIR    the folder of the sections \`project\` and \`editing\` (default: the largest project)
  --scripts N      how many scripts to time (default: 12)
  --match REGEXP   the hard programs of \`scaling\` and the folders of \`projects\`, by name (default: all)
  --commands A,B   of ${COMMANDS.join(', ')}: for \`scaling\`, \`projects\` and \`project\` (default: ${USUAL_COMMANDS})
  --cpu            judge by processor time, for a busy machine (default: by elapsed time)
  --runs N         runs of each process, of which the median counts (default: 3)
  --limit SECONDS  for one process; ten times as long for \`projects\`, \`project\`, \`memory\` and \`editing\` (default: 60)`;

const NUMBERS = { scripts: '12', runs: '3', limit: '60' };

runMain(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      help: { type: 'boolean' },
      only: { type: 'string', default: Object.keys(SECTIONS).join() },
      project: { type: 'string' },
      match: { type: 'string', default: '' },
      commands: { type: 'string', default: USUAL_COMMANDS },
      cpu: { type: 'boolean' },
      ...Object.fromEntries(Object.entries(NUMBERS).map(([name, text]) => [name, { type: 'string', default: text }])),
    },
  });
  if (values.help) return console.log(USAGE);
  const sections = values.only.split(',');
  const stray = sections.find((name) => !Object.hasOwn(SECTIONS, name));
  if (stray !== undefined) throw new Error(`there is no section \`${stray}\`\n\n${USAGE}`);
  const commands = values.commands.split(',');
  const odd = commands.find((name) => !COMMANDS.includes(name));
  if (odd !== undefined) throw new Error(`--commands takes ${COMMANDS.join(', ')}, not \`${odd}\``);
  const settings = {
    commands,
    clock: values.cpu ? 'cpu' : 'seconds',
    match: new RegExp(values.match),
    ...Object.fromEntries(Object.keys(NUMBERS).map((name) => [name, wholeNumber(name, values[name])])),
    project: values.project && path.resolve(values.project),
    corpus:
      positionals.length > 0
        ? positionals.map((folder) => path.resolve(folder))
        : [...shippedFolders().map(({ folder }) => folder), here('../examples/minimum-wage')],
    scratch: scratchFolder(),
  };
  const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`Node ${process.versions.node}, ${process.platform}, ${machine}, load ${loadavg()[0].toFixed(1)}`);
  console.log('Times and their ratios are elapsed time, and in brackets the processor time of all threads.');
  for (const name of sections) SECTIONS[name](settings);
});
