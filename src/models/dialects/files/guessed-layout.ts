/** Where `fread` finds a table in a text: its separator, first line and number of columns. */
import { type Dialect, type Row, splitRecords, type TextSample } from '../../../project/formats/index.js';

export interface LayoutRules {
  /** `null` leaves it to `fread`. */
  readonly separator: string | null;
  readonly quotes: string;
  readonly decimal: string | null;
  readonly fill: boolean;
  readonly skipsBlanks: boolean;
  /** How many lines decide. */
  readonly sampled: number;
}

export interface Layout {
  readonly dialect: Dialect;
  readonly width: number;
  /** The first of the records that have this width. */
  readonly start: number;
  /** The record above that is not blank, so that it may be a header of another width. */
  readonly followsLine: boolean;
}

interface Candidate extends Layout {
  readonly lines: number;
  readonly rule: QuoteRule;
  /** A quote that is in doubt ended the sample early. */
  readonly cutShort: boolean;
}

/** In the order of `fread`'s preference. It has one more between the last two, which mends unbalanced quotes. */
type QuoteRule = 'doubled' | 'escaped' | 'ignored';

const EMPTY_LINES = 20;

/** Stands in where there is one column. */
const NO_SEPARATOR = '\x7f';

export const fieldCount = ({ cells, raw }: Row): number => (cells.length === 1 && raw.trim() === '' ? 0 : cells.length);

type Block = Pick<Candidate, 'width' | 'start' | 'followsLine' | 'lines'>;

/** The first run of two lines or more with the same number of fields, or else the last run. */
function firstBlock(counts: readonly number[], skipsBlanks: boolean): Block {
  let block = { width: counts[0] ?? 0, start: 0, followsLine: false, lines: 1 };
  for (const [start, width] of counts.entries()) {
    if (start === 0 || (width === 0 && skipsBlanks)) continue;
    const afterBlank = counts[start - 1] === 0;
    if (width === block.width && (skipsBlanks || !afterBlank)) block.lines++;
    else if (block.width > 1 && block.lines > 1) break;
    else if (width > 0) block = { width, start, followsLine: !afterBlank, lines: 1 };
  }
  return block;
}

/** With `fill`, the table starts at once and is as wide as its longest line. */
const filledBlock = (counts: readonly number[]): Block => ({
  width: (counts[0] ?? 0) > 1 ? Math.max(...counts) : 1,
  start: 0,
  followsLine: false,
  lines: 1,
});

function candidate(sample: TextSample, separator: string, rule: QuoteRule, rules: LayoutRules): Candidate {
  const dialect: Dialect = {
    ...{ separator, comment: '', mergesSpaces: true, literalQuotes: true, paddedQuotes: true },
    quotes: rule === 'ignored' ? '' : rules.quotes,
    backslashes: rule === 'escaped',
  };
  const { rows, irregular: stopped } = splitRecords(sample, dialect, rules.sampled + EMPTY_LINES);
  const all = rows.map(fieldCount);
  // Empty lines at the end of the sample draw in the line after them.
  const last = all.findIndex((count, i) => i >= rules.sampled - 1 && (count > 0 || rules.fill));
  const counts = last < 0 ? all : all.slice(0, last + 1);
  const irregular = stopped && last < 0;
  const block = rules.fill ? filledBlock(irregular ? [] : counts) : firstBlock(counts, rules.skipsBlanks);
  return { ...block, dialect, rule, cutShort: irregular && block.start + block.lines >= rows.length };
}

function beats(challenger: Candidate, best: Candidate | undefined): boolean {
  if (challenger.width < 2) return false;
  if (!best || challenger.lines !== best.lines) return challenger.lines > (best?.lines ?? 0);
  const isLaxer = challenger.rule === 'ignored' && best.rule !== 'ignored';
  return challenger.width > best.width && !isLaxer;
}

/** The text starts at a line that is not blank. `undefined` where quotes have to be mended, or versions differ. */
export function findLayout(sample: TextSample, rules: LayoutRules): Layout | undefined {
  const { text } = sample;
  const choices = rules.separator ?? ',|;\t ';
  const separators = Array.from(choices).filter((separator) => text.includes(separator));
  const hasQuotes = rules.quotes !== '' && text.includes(rules.quotes);
  const quoteRules: QuoteRule[] = ['doubled'];
  if (hasQuotes && text.includes(`\\${rules.quotes}`)) quoteRules.push('escaped');
  if (hasQuotes && !rules.fill) quoteRules.push('ignored');
  let best: Candidate | undefined;
  for (const rule of quoteRules) {
    for (const separator of separators) {
      // Nothing has more lines than the sample, and these two cannot win a tie.
      if (best?.lines === rules.sampled && (separator === ' ' || rule === 'ignored')) continue;
      const next = candidate(sample, separator, rule, rules);
      const losesTie = separator === ' ' && !rules.fill && next.lines === best?.lines;
      if (!losesTie && beats(next, best)) best = next;
    }
  }
  if (best) {
    // Newer versions take lines with quotes and no separator for one column.
    const mayBeOneColumn = hasQuotes && best.lines < 2 && !rules.fill && rules.sampled > 1 && /[\r\n]./.test(text);
    const isDecimalMark = best.dialect.separator === rules.decimal;
    return best.rule === 'ignored' || best.cutShort || mayBeOneColumn || isDecimalMark ? undefined : best;
  }
  const single = candidate(sample, NO_SEPARATOR, 'doubled', { ...rules, fill: false, skipsBlanks: true });
  return single.cutShort || (hasQuotes && separators.length > 0 && rules.fill)
    ? undefined
    : { dialect: single.dialect, width: 1, start: 0, followsLine: false };
}
