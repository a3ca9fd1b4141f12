// The library's look-ups beside the analysis that they ask. Each kind has a process of its own, so it pays for its index.
import { here, startTable } from '../common.mjs';
import { median, runOnce } from './measure.mjs';

const KINDS = ['name', 'position', 'range', 'id', 'definitionsOf', 'bindingShape'];
const COUNT = 1000;
const MAX_SHARE = 0.1;

const shareOf = ({ analysing, lookups }, key) => lookups[key] / analysing[key];
const milliseconds = ({ seconds, cpu }) => `${(1000 * seconds).toFixed(0)} (${(1000 * cpu).toFixed(0)})`;

/** `targets` are scripts or folders, by their labels. */
export function timeLookups(targets, { runs, limit }) {
  const header = ['code', 'look-up', 'analysis (ms)', 'look-ups (ms)', 'share', `at most ${MAX_SHARE}`, 'refused'];
  const row = startTable(`${COUNT} look-ups of each kind`, header);
  for (const [label, target] of Object.entries(targets)) {
    for (const kind of KINDS) {
      const all = Array.from({ length: runs }, () =>
        runOnce([here('children/lookups.mjs'), target, kind, String(COUNT)], 10 * limit),
      );
      const failure = all.find((one) => one.failure)?.failure;
      if (failure) {
        row([label, kind, failure, 'none', 'none', 'no', 'none']);
        continue;
      }
      const one = median(
        all.map(({ stdout }) => JSON.parse(stdout)),
        (result) => shareOf(result, 'seconds'),
      );
      const [elapsed, processor] = [shareOf(one, 'seconds'), shareOf(one, 'cpu')];
      const share = `${elapsed.toFixed(3)} (${processor.toFixed(3)})`;
      row([
        label,
        kind,
        milliseconds(one.analysing),
        milliseconds(one.lookups),
        share,
        elapsed <= MAX_SHARE ? 'yes' : 'no',
        one.refused,
      ]);
    }
  }
}
