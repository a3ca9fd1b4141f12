/** The columns, members and data paths that may stand at the cursor. */
import { type Field, type Shape } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import { topLevelAround, walk } from '../flowr/walk.js';
import type { Cancellation, LiveProject } from '../program/live/live-project.js';
import type { AnalysisRun } from '../program/run.js';
import { describeMaker, makersOf } from './columns/makers.js';
import { surroundingsOf, type Table, tablesGiven } from './columns/surroundings.js';
import { pathsAtMarker } from './data-paths.js';
import { isTable, lists, membersOf, typeOf } from './members.js';
import { type Range, rangeIn, scriptAt } from './places.js';
import { finished, type Finished, MARKER } from './unfinished.js';
import { asName, escaped, isString, type Word, wordsIn } from './words.js';

export interface Completion {
  readonly name: string;
  readonly kind: 'column' | 'member' | 'file' | 'folder';
  /** What replaces the range. */
  readonly newText: string;
  /** What the text in the range is matched against. */
  readonly filterText: string;
  readonly type?: string;
  /** The file or the line that it comes from. */
  readonly origin?: string;
}

export interface Completions {
  readonly range: Range;
  readonly items: readonly Completion[];
}

/** A mask may have columns that the table in the code has not, so it need not have a node. */
type Offer = Partial<Table> & { readonly shape: Shape };

/** The search for the origins of all columns together looks at about so many values. */
const ORIGIN_WORK = 20_000;
const MIN_ORIGIN_WORK = 30;
const RECENT_TABLES = 3;
const RECENT_STATEMENTS = 100;

/** For a formula, which is typed before its `data =`: the tables that the code above has used last. */
function recentTables({ facts }: AnalysisRun, marker: Expr): Table[] {
  const { body } = marker.script;
  const last = body.indexOf(topLevelAround(marker));
  const latest = new Map<string, Table>();
  walk(body.slice(Math.max(0, last - RECENT_STATEMENTS), last + 1), (node) => {
    if (node.kind !== 'name' || node.start >= marker.start) return;
    const shape = facts.definitionsAt(node)[0]?.shape ?? facts.shapeIfReached(node);
    if (!shape || !isTable(shape) || membersOf(shape).length === 0) return;
    latest.delete(node.name);
    latest.set(node.name, { node, shape });
  });
  return [...latest.values()].slice(-RECENT_TABLES).reverse();
}

function offersAt(run: AnalysisRun, word: Word): { offers: readonly Offer[]; needsQuotes?: boolean } {
  const { node } = word;
  if (word.label) return { offers: tablesGiven(run, word.node) };
  const { tables, lacksTable } = surroundingsOf(run, node, isString(word));
  const masks = run.facts.masksOf(node).map((shape) => ({ shape }));
  if (masks.length + tables.length > 0 || node.kind !== 'name') return { offers: [...tables, ...masks] };
  if (lacksTable) return { offers: recentTables(run, node) };
  const { tables: indexed, call } = surroundingsOf(run, node, true);
  return { offers: call?.form === 'index' ? indexed : [], needsQuotes: true };
}

function columnsAt(run: AnalysisRun, word: Word, { quote, isClosed }: Finished['typed']): Completion[] {
  const { offers, needsQuotes } = offersAt(run, word);
  const found = new Map<string, { field: Field; offer: Offer }>();
  for (const offer of offers) {
    for (const field of membersOf(offer.shape)) if (!found.has(field.name)) found.set(field.name, { field, offer });
  }
  found.delete(MARKER);
  const limit = Math.max(MIN_ORIGIN_WORK, ORIGIN_WORK / found.size);
  const originOf = (name: string, { node }: Offer): string | undefined => {
    const start =
      node &&
      (run.facts
        .definitionsAt(node)
        .find(({ shape }) => lists(shape, name) && !lists(run.facts.shapeIfReached(node), name)) ??
        node);
    const [maker] = start ? makersOf(run, [start], name, limit) : [];
    return maker && describeMaker(run, maker);
  };
  const spelt = (name: string): string => {
    if (quote && quote !== '`') return escaped(name, quote) + (isClosed ? '' : quote);
    return needsQuotes ? `"${escaped(name, '"')}"` : asName(name);
  };
  return [...found].map(([name, { field, offer }]) => ({
    name,
    kind: isTable(offer.shape) ? 'column' : 'member',
    newText: spelt(name),
    filterText: quote === '`' ? `\`${name}\`` : name,
    type: typeOf(field.shape),
    origin: originOf(name, offer),
  }));
}

function markerIn(run: AnalysisRun, path: string, line: number): Word | undefined {
  const statements = scriptAt(run, path)?.body.filter(({ endLine }) => endLine > line) ?? [];
  for (const statement of statements) {
    for (const [name, [word]] of wordsIn(statement)) if (name.endsWith(MARKER)) return word;
    if (statement.line > line + 1 && statement !== statements[0]) break;
  }
  return undefined;
}

/** The project must keep masks. `text` has `\n` line ends. */
export async function completionsAt(
  project: Pick<LiveProject, 'upTo'>,
  path: string,
  text: string,
  offset: number,
  signal?: Cancellation,
): Promise<Completions | undefined> {
  const code = finished(path, text, offset);
  if (!code) return undefined;
  const { typed, folder } = code;
  const run = await project.upTo(path, code.text, code.offset, signal);
  const quote = typed.quote === '`' ? undefined : typed.quote;
  const range = rangeIn(
    text,
    quote ? { start: typed.start + 1, end: typed.end - Number(typed.isClosed === true) } : typed,
  );

  const paths = quote ? pathsAtMarker(run) : undefined;
  if (quote && paths) {
    const items = paths.map((entry): Completion => {
      const newText = escaped(entry.name, quote) + (entry.kind === 'folder' ? '/' : '');
      return { ...entry, newText, filterText: entry.name };
    });
    return { range: { ...range, start: { ...range.start, character: range.start.character + folder.length } }, items };
  }
  const word = markerIn(run, path, range.start.line);
  return word && { range, items: columnsAt(run, word, typed) };
}
