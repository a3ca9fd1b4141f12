/** Calls without source or model that look as if they bound names. */
import { cached } from '../../../lattice/index.js';
import type { CallExpr, Script } from '../../flowr/syntax.js';
import { calleeName, nameOrString, walk } from '../../flowr/walk.js';
import type { Facts, Miss } from '../../interpreter/facts.js';
import { isStatement } from '../../interpreter/state/syntax-facts.js';
import { dataOf, entryOf } from '../../models/facts.js';
import { momentOf } from '../live-code.js';
import { packagesWithDataset } from './providers.js';

const BINDS =
  /load|source|import|attach|cpp|symbols|librar|requir|packag|pkg|assign|unpack|2env|setup|^use|^init|^run|^from$|<-%|%=%|%->/i;

interface Binders {
  /** The first moment at which any name may have been bound. */
  readonly anyFrom: number;
  /** The strings that such calls are given. */
  readonly strings: ReadonlySet<string | undefined>;
  /** What `data()` is asked for, where its file is not known. */
  readonly topics: readonly string[];
}

const bindersIn = cached((facts: Facts) =>
  cached((script: Script): Binders => {
    const calls: CallExpr[] = [];
    walk(script.body, (node) => node.kind !== 'call' || !facts.calleesOf(node) || calls.push(node));
    const unknown = calls.filter(
      (call) => facts.calleesOf(call)?.unknown && (isStatement(call) || /cpp|symbols/i.test(calleeName(call) ?? '')),
    );
    const binding = unknown.filter((call) => BINDS.test(calleeName(call) ?? ''));
    const loaded = calls.filter((call) => calleeName(call) === 'data').flatMap((call) => facts.definitionsAt(call));
    return {
      anyFrom: binding.reduce((first, call) => Math.min(first, momentOf(facts, call)), Infinity),
      strings: new Set(
        unknown.flatMap(({ args }) =>
          args.map(({ value }) => (value?.kind === 'literal' ? nameOrString(value) : undefined)),
        ),
      ),
      topics: loaded.flatMap(({ name, shape }) => (shape.kind === 'unknown' && !isRecorded(facts, name) ? name : [])),
    };
  }),
);

const isRecorded = (facts: Facts, topic: string): boolean =>
  [...facts.packages].some((name) => entryOf(dataOf(name)?.topics, topic)) ||
  packagesWithDataset(topic, [...facts.packages]).length > 0;

const STEM = 3;

/** Whether such a call has run before, or `data()` has loaded a file that is named like it. */
export function mayBeBoundUnseen(facts: Facts, { name, node, scripts }: Miss): boolean {
  return [...scripts]
    .map(bindersIn(facts))
    .some(
      ({ anyFrom, strings, topics }) =>
        anyFrom < momentOf(facts, node) ||
        strings.has(name) ||
        topics.some((topic) => name.toLowerCase().startsWith(topic.slice(0, STEM).toLowerCase())),
    );
}

export const loadsUnknownData = (facts: Facts, { scripts }: Miss): string | undefined =>
  [...scripts].flatMap((script) => bindersIn(facts)(script).topics)[0];
