// Runs the Slurm recipe of the manual on a cluster of one node, and interrupts four of its tasks. It needs root, and
// Debian's slurm-wlm, munge and iproute2. `npm run test:slurm` builds first.
import assert from 'node:assert/strict';
import { execFile, spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PAGE = 'docs/guide/batch.md';
const PROJECTS = Array.from({ length: 20 }, (_, i) => `archive/p${i + 10}`);
const SHARDS = 16;
const PATIENCE_MS = 300_000;

/** The cluster gets a network of loopback alone, and processes of its own, which all end with this script. */
function startInNamespaces() {
  // Slurm resolves no name on a machine whose only address is 127.0.0.1.
  const setUp = 'ip link set lo up && ip address add 127.0.0.2/8 dev lo && "$@"; exit $?';
  const namespaces = ['--net', '--pid', '--mount-proc', '--kill-child'];
  const command = [...namespaces, 'sh', '-c', setUp, 'sh', process.execPath, process.argv[1], '--inside'];
  return spawnSync('unshare', command, { stdio: 'inherit' }).status ?? 1;
}

const run = async (program, ...args) => (await promisify(execFile)(program, args)).stdout.trim();

async function until(what, holds, pause = 500) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `waited in vain until ${what}`);
    await sleep(pause);
  }
}

/** It has room for four tasks. Tracking by process group is Slurm's weakest: it does not reach `batch`'s workers. */
const settingsIn = (folder, node) => `
ClusterName=test
SlurmctldHost=${node}(127.0.0.1)
SlurmUser=root
AuthInfo=socket=${folder}/munge.socket,cred_expire=10
StateSaveLocation=${folder}/state
SlurmdSpoolDir=${folder}/spool
SlurmctldPidFile=${folder}/slurmctld.pid
SlurmdPidFile=${folder}/slurmd.pid
SlurmctldLogFile=${folder}/slurmctld.log
SlurmdLogFile=${folder}/slurmd.log
ProctrackType=proctrack/pgid
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SchedulerParameters=sched_interval=2
SlurmdParameters=config_overrides
NodeName=${node} NodeAddr=127.0.0.1 CPUs=16 RealMemory=65536
PartitionName=all Nodes=ALL Default=YES
`;

async function startCluster(folder) {
  const daemon = (program, ...args) => spawn(program, args, { stdio: 'ignore' }).unref();
  process.env.SLURM_CONF = `${folder}/slurm.conf`;
  fs.writeFileSync(process.env.SLURM_CONF, settingsIn(folder, hostname().split('.')[0]));
  fs.writeFileSync(`${folder}/munge.key`, randomBytes(128), { mode: 0o600 });
  const files = ['key', 'pid', 'log', 'seed'].map((kind) => `--${kind}-file=${folder}/munge.${kind}`);
  daemon('munged', '--foreground', `--socket=${folder}/munge.socket`, ...files);
  await until('munged listens', () => fs.existsSync(`${folder}/munge.socket`));
  daemon('slurmctld', '-D');
  daemon('slurmd', '-D');
  await until('the node is idle', async () => (await run('sinfo', '-h', '-o%T').catch(() => '')) === 'idle');
}

/** The first four tasks get a second project, which takes long enough to interrupt them between their two lines. */
function layOutArchive(folder) {
  for (const [i, project] of PROJECTS.entries()) {
    fs.mkdirSync(project, { recursive: true });
    fs.writeFileSync(`${project}/survey.csv`, 'id,wage\n1,2\n');
    const steps = 'd$wage <- log(d$wage + 1)\n'.repeat(i < SHARDS ? 1 : 8000);
    fs.writeFileSync(`${project}/main.R`, `d <- read.csv("survey.csv")\n${steps}`);
  }
  fs.mkdirSync('bin');
  fs.symlinkSync(path.join(ROOT, 'dist/cli.js'), 'bin/shapeflow');
  process.env.PATH = [`${folder}/bin`, path.dirname(process.execPath), process.env.PATH].join(':');
}

/** The job's script, and the commands before and after it, as the page prints them. */
function recipe() {
  const section = fs.readFileSync(path.join(ROOT, PAGE), 'utf8').split(/^#+ Slurm$/m)[1] ?? '';
  const [script, submit, merge] = [...section.matchAll(/^```sh\n([^]*?)^```$/gm)].map(([, code]) => code);
  assert.ok(script?.includes(`--array=1-${SHARDS}`) && submit && merge, `${PAGE} no longer has the recipe`);
  return { script, submit, merge };
}

const textOf = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '');
const linesOf = (file) => textOf(file).split('\n').slice(0, -1);
const stateOf = (task) => run('squeue', '-h', '--states=all', '-o%T', '-j', task);

function processesOf(job, index) {
  const marks = [`SLURM_ARRAY_JOB_ID=${job}`, `SLURM_ARRAY_TASK_ID=${index}`];
  const belongs = (pid) => {
    try {
      const variables = textOf(`/proc/${pid}/environ`).split('\0');
      return marks.every((mark) => variables.includes(mark));
    } catch {
      return false;
    }
  };
  return fs.readdirSync('/proc').filter((name) => /^\d+$/.test(name) && belongs(name));
}

/** For each of the first tasks: the command that stops it, and its state afterwards. */
const INTERRUPTIONS = [
  [['scancel'], 'CANCELLED'],
  [['scontrol', 'requeue'], 'PENDING'],
  [['scancel', '--full', '--signal=KILL'], 'CANCELLED'],
  [['scontrol', 'suspend'], 'SUSPENDED'],
];

async function interrupt(job, index, [command, state]) {
  const [task, part] = [`${job}_${index}`, `part-${index}.jsonl`];
  await until(`task ${index} has its first line`, () => linesOf(part).length > 0, 20);
  assert.ok(processesOf(job, index).length > 2, `task ${index} has no workers`);
  await run(...command, task);
  await until(`task ${index} is ${state}`, async () => (await stateOf(task)) === state);
  if (state !== 'SUSPENDED') await until(`no worker outlives task ${index}`, () => processesOf(job, index).length < 1);
  assert.equal(linesOf(part).length, 1, `task ${index} ended before it could be interrupted`);
  console.log(`${command.join(' ')} stopped task ${index} between its two lines`);
}

async function tryRecipe() {
  const { script, submit, merge } = recipe();
  const submitted = async () => /\d+$/.exec(await run('sh', '-ec', submit))[0];
  const onlyLeft = (states) => until('the queue is done', async () => (await run('squeue', '-h', '-o%T')) === states);
  fs.writeFileSync('batch.sbatch', script);
  const first = await submitted();
  await Promise.all(INTERRUPTIONS.map((how, i) => interrupt(first, i + 1, how)));
  // A kill can fall within a write, but cannot be timed to.
  fs.appendFileSync('part-3.jsonl', textOf('part-3.jsonl').slice(0, 100));
  await until('the requeued task has ended', async () => (await stateOf(`${first}_2`)) === 'COMPLETED');
  assert.equal(linesOf('part-2.jsonl').length, 2);

  // Two more attempts overlap each other, and the suspended task, which wakes when its work has been done.
  await submitted();
  await submitted();
  await onlyLeft('SUSPENDED');
  await run('scontrol', 'resume', `${first}_4`);
  await onlyLeft('');
  assert.match(textOf(`slurm-${first}_4.out`), /has changed part-4\.jsonl/);

  await run('sh', '-ec', merge);
  const lines = linesOf('results.jsonl').map((line) => JSON.parse(line));
  assert.deepEqual(
    lines.map(({ project, status }) => `${project} ${status}`).sort(),
    PROJECTS.map((project) => `${project} done`),
  );
  assert.deepEqual(
    fs.readdirSync('.').filter((name) => name.startsWith('.part-')),
    [],
  );
  console.log(`${await run('sbatch', '--version')}: each of ${PROJECTS.length} projects has exactly one line`);
}

if (!process.argv.includes('--inside')) {
  const missing = ['munged', 'slurmctld', 'slurmd', 'sbatch', 'ip'].filter((name) => spawnSync(name, ['-V']).error);
  if (missing.length === 0 && process.getuid?.() === 0) process.exit(startInNamespaces());
  console.error('Run this as root, after `apt-get install slurm-wlm munge iproute2`.');
  process.exit(2);
}
const folder = fs.mkdtempSync(path.join(tmpdir(), 'shapeflow-slurm-'));
// munged wants its socket within everyone's reach.
fs.chmodSync(folder, 0o755);
process.chdir(folder);
console.log(`Working in ${folder}, which stays if a check fails`);
layOutArchive(folder);
await startCluster(folder);
await tryRecipe();
fs.rmSync(folder, { recursive: true, force: true });
