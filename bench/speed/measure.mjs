// Times whole Node processes.
import { spawnSync } from 'node:child_process';
import { CLI, here } from '../common.mjs';

/** Node reads the certificates that this variable names at every start, which is no part of anyone's work. */
const { NODE_EXTRA_CA_CERTS, ...env } = process.env;

export const ours = (command, target) => [CLI, command, target, '--format', 'json', '--quiet'];
export const peer = (file) => [here('children/peer.cjs'), file];
export const floor = (files) => [here('children/floor.cjs'), ...files];

/** Status 3 is shapeflow's for a result without the scripts that R would not parse. */
const FINISHED = [0, 3];
/** Status 1 of `check` says that it found errors. */
const hasFinished = (args, status) => FINISHED.includes(status) || (status === 1 && args[1] === 'check');

export function runOnce(args, limit) {
  const startedAt = performance.now();
  const { status, signal, error, output } = spawnSync(
    process.execPath,
    ['--require', here('children/probe.cjs'), ...args],
    {
      env,
      stdio: ['ignore', 'pipe', 'ignore', 'pipe'],
      maxBuffer: 2 ** 30,
      timeout: limit * 1000,
      killSignal: 'SIGKILL',
    },
  );
  const seconds = (performance.now() - startedAt) / 1000;
  if (error?.code === 'ETIMEDOUT') return { seconds: limit, timedOut: true, failure: `over ${limit} s` };
  if (!hasFinished(args, status)) return { failure: `failed (${signal ?? `status ${status}`})` };
  return { seconds, status, stdout: output[1], ...JSON.parse(output[3]) };
}

export const median = (items, key = (item) => item) =>
  items.toSorted((a, b) => key(a) - key(b))[Math.floor((items.length - 1) / 2)];

/** The median run of each program. They take turns, so that a change in the machine's load meets them all. */
export function compare(programs, { runs, limit, clock }) {
  const results = programs.map(() => []);
  for (let round = 0; round < runs; round++) {
    for (const [i, args] of programs.entries()) {
      if (!results[i].at(-1)?.failure) results[i].push(runOnce(args, limit));
    }
  }
  return results.map((all) => (all.at(-1).failure ? all.at(-1) : median(all, (run) => run[clock])));
}

export const showUse = ({ failure, seconds, cpu, megabytes }) =>
  failure ?? `${seconds.toFixed(2)} (${cpu.toFixed(2)}) s, ${megabytes.toFixed(0)} MB`;

export const showRatio = (one, other, key) =>
  one.failure || other.failure ? 'none' : (one[key] / other[key]).toFixed(2);

/** Elapsed time, and processor time in brackets. */
export function showTimeRatio(one, other) {
  if (one.failure) return 'none';
  if (other.timedOut) return `under ${(one.seconds / other.seconds).toFixed(2)}`;
  return other.failure ? 'none' : `${showRatio(one, other, 'seconds')} (${showRatio(one, other, 'cpu')})`;
}

export const PHASES = 'start / parse / analyse / report (processor ms)';

export function showPhases({ failure, cpu, phaseCpu }) {
  if (failure) return 'none';
  const { reporting, analysing = reporting, parsing = analysing } = phaseCpu;
  const marks = [0, parsing, analysing, reporting, cpu];
  return marks
    .slice(1)
    .map((end, i) => Math.round(1000 * (end - marks[i])))
    .join(' / ');
}
