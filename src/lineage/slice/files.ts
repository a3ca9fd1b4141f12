/** Keeps what makes the files and folders that a part reads or writes into. */
import { cached } from '../../../lattice/index.js';
import type { FileAccess } from '../../interpreter/facts.js';
import { isStatement } from '../../interpreter/state/syntax-facts.js';
import { UNMODELLED } from '../../models/shared/habits.js';
import { isCallWith } from '../../models/traits.js';
import { mayCoincide, nameOf, segmentsOf, withSlashes } from '../../project/paths.js';
import { hasRole, passedTo } from '../../recognizer/callees.js';
import { type Call, hasEffect, isIntrinsic } from './code.js';
import {
  dominates,
  endOf,
  entryOf,
  horizonOf,
  inOrder,
  type Part,
  preceding,
  type Rule,
  type Session,
} from './parts.js';
import type { Timeline } from './timeline.js';

/** A path that a call is given without the graph's knowing what it does there; `undefined` if it is not known. */
interface Mention {
  readonly path: string | undefined;
  readonly changes: boolean;
  readonly makesFolder: boolean;
}

const FILE_NAME = /\w\.[A-Za-z]\w{0,7}$/;

/** Whether the text may name the file or a folder that it is in. */
function leadsTo(text: string, path: string): boolean {
  const [wanted, own] = [segmentsOf(withSlashes(text)).join('/'), segmentsOf(path).join('/')];
  return (
    wanted !== '' &&
    (`/${own}/`.includes(`/${wanted}/`) || (FILE_NAME.test(wanted) && mayCoincide(nameOf(own), nameOf(wanted))))
  );
}

export class Files implements Rule {
  readonly folderChangesOf: (part: Part) => Call[];
  private readonly mentionsOf: (part: Part) => Mention[];
  private readonly appendsOf: (part: Part) => Call[];
  private readonly folderChangers: Map<Session, Part[]>;
  /** The parts that write, remove or make something. */
  private readonly changers: Part[];

  constructor(private readonly timeline: Timeline) {
    this.mentionsOf = timeline.finder((call) => this.mentionedBy(call));
    this.folderChangesOf = timeline.callsThat((call) => isIntrinsic(call, 'setwd'));
    this.appendsOf = timeline.callsThat(({ node }) => node.args.some(({ name }) => name === 'append'));
    this.folderChangers = timeline.bySession((part) => this.folderChangesOf(part).length > 0);
    const changes = (part: Part): boolean =>
      this.writesOf(part).length > 0 || this.mentionsOf(part).some((one) => one.changes);
    this.changers = inOrder([...timeline.bySession(changes).values()].flat());
  }

  private mentionedBy(call: Call): Mention[] {
    const { index } = this.timeline;
    const { node, unknown } = call;
    if (node.form !== 'call' || index.accessesOf(node).length > 0 || isIntrinsic(call, 'setwd', 'source')) return [];
    if (!unknown && !hasEffect(call, 'reads', 'writes')) return [];
    const name = node.callee.kind === 'name' ? node.callee.name : '';
    const changes = unknown ? isStatement(node) || UNMODELLED.writesFile.test(name) : hasEffect(call, 'writes');
    const makesFolder = isCallWith(node, 'makes a folder');
    return passedTo(index.facts, call.node).flatMap(({ value, formal }) => {
      if (!unknown && !hasRole(formal, 'resource')) return [];
      const texts = index.stringsOf(value)?.filter((text) => !unknown || FILE_NAME.test(text));
      const known = texts ?? (unknown ? [] : [this.endingOf(value)]);
      return known.map((path) => ({ path, changes, makesFolder }));
    });
  }

  /** `here("out", "tables")` has no constant value, but ends in one. */
  private endingOf(node: Call['node']['callee']): string | undefined {
    const shape = this.timeline.index.shapeOf(node);
    const ending = shape?.kind === 'vector' ? shape.affixes?.suffix : undefined;
    return ending?.includes('/') ? ending.slice(ending.indexOf('/')) : undefined;
  }

  private readonly writesOf = cached((part: Part): FileAccess[] =>
    this.timeline.accessesOf(part).filter(({ access }) => access === 'write'),
  );

  /** Whether the part depends on the working directory. */
  usesFiles(part: Part): boolean {
    const isInlined = ({ node }: FileAccess): boolean =>
      part.children.some(({ launch }) => launch?.site === node && launch.mode !== 'call');
    return (
      !this.timeline.accessesOf(part).every(isInlined) ||
      this.mentionsOf(part).length > 0 ||
      this.asksFolder(part).length > 0
    );
  }

  private readonly asksFolder = (part: Part): Call[] =>
    this.timeline.ownCode(part).calls.filter((call) => isIntrinsic(call, 'getwd') || hasEffect(call, 'process'));

  /** The candidates that may have run before the part: in its own process, or else in an earlier one. */
  private before(candidates: readonly Part[], part: Part, suffices: (other: Part) => boolean): Part[] {
    const entry = entryOf(part.session);
    const own = preceding(
      candidates.filter(({ session }) => entryOf(session) === entry),
      part,
      suffices,
    );
    if (own.some((other) => dominates(other, part) && suffices(other))) return own;
    const others = candidates.filter(({ index }) => index < entry.start);
    const last = others.at(-1);
    if (!last) return own;
    const earlier = entryOf(last.session);
    return [
      ...own,
      ...preceding(
        others.filter(({ index }) => index >= earlier.start),
        endOf(earlier),
        suffices,
      ),
    ];
  }

  private *writersOf(read: FileAccess, part: Part): Iterable<Part> {
    const path = read.location?.path;
    for (const writer of read.writers) {
      const all = this.timeline.index.accessesOf(writer).filter(({ access }) => access === 'write');
      const isIt = ({ node, location }: FileAccess): boolean =>
        node === writer && (!location || path === undefined || mayCoincide(location.path, path));
      const running = this.timeline.running(writer);
      const candidates = all.some(isIt) ? running.filter((other) => this.writesOf(other).some(isIt)) : running;
      yield* this.before(candidates, part, ({ node }) => node === writer && all.length === 1);
    }
  }

  *needsOf(part: Part): Iterable<Part> {
    const accesses = this.timeline.accessesOf(part);
    const mentions = this.mentionsOf(part);
    if (this.usesFiles(part) || this.folderChangesOf(part).length > 0) {
      // One that surely comes before needs those before it in turn.
      for (let session: Session | undefined = part.session; session; session = session.outer) {
        yield* preceding(this.folderChangers.get(session), part, () => true);
      }
    }
    if (accesses.length + mentions.length === 0) return;
    for (const access of accesses) if (access.access !== 'write') yield* this.writersOf(access, part);

    const pathsOf = (some: readonly FileAccess[]): string[] =>
      some.flatMap(({ location, path }) => location?.path ?? path?.text ?? []);
    const writes = this.writesOf(part);
    const appended = this.appendsOf(part).flatMap(({ node }) => pathsOf(writes.filter((write) => write.node === node)));
    const [read, written] = [pathsOf(accesses.filter(({ access }) => access !== 'write')), pathsOf(writes)];
    const spelled = mentions.flatMap(({ path }) => path ?? []);
    const looked = mentions.flatMap(({ path, makesFolder }) => (makesFolder ? [] : (path ?? [])));
    const changesAny = writes.length > 0 || mentions.some(({ changes }) => changes);
    const isVague =
      writes.some(({ path }) => !path?.complete) || mentions.some(({ path, changes }) => changes && path === undefined);
    const matters = ({ path, changes, makesFolder }: Mention): boolean => {
      if (!changes || (makesFolder && !changesAny && looked.length === 0)) return false;
      if (path === undefined) return makesFolder;
      const paths = makesFolder ? [...written, ...spelled] : [...read, ...appended, ...looked];
      return (makesFolder && isVague) || paths.some((own) => leadsTo(path, own));
    };
    const horizon = horizonOf(part);
    for (const other of this.changers) {
      if (other.index > horizon) return;
      const feeds = (path: string): boolean =>
        appended.includes(path) ||
        looked.some((text) => leadsTo(text, path) && (FILE_NAME.test(text) || this.lists(part)));
      if (this.mentionsOf(other).some(matters) || pathsOf(this.writesOf(other)).some(feeds)) yield other;
    }
  }

  /** Whether the part asks which files a folder has, and not just whether it is there. */
  private lists(part: Part): boolean {
    const { index } = this.timeline;
    return this.timeline.codesOf(part).some(({ calls }) =>
      calls.some((call) => {
        const shape =
          hasEffect(call, 'reads') && index.accessesOf(call.node).length === 0 ? index.shapeOf(call.node) : undefined;
        return shape?.kind === 'vector' && shape.element === 'string';
      }),
    );
  }
}
