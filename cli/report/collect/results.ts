/** The list of results: a name for each that tells it from the others, and no result twice. */
import { createHash } from 'node:crypto';
import { groupBy, shorten } from '../../../lattice/index.js';
import type { AuditExhibit } from '../../../src/audit/index.js';
import type { ResultLineage } from '../../../src/lineage/lineage.js';
import type { Step } from '../../../src/recognizer/pipeline.js';
import { baseName } from '../../pipeline/labels.js';
import type { ResultRow } from '../data.js';

const MAX_TITLE = 80;
const MAX_DETAIL = 200;
const MAX_VARIANT = 80;

interface Entry {
  readonly row: ResultRow;
  /** What may tell it from others with its title and line, the most telling first. */
  readonly variants: readonly string[];
}

/** Equal for a result and its copy in another script, such as an appendix that repeats the code. */
function identityOf({ kind, code, paths, calls, sources, restrictions, variables }: ResultLineage): string {
  const codes = (steps: readonly { code: string }[]): string[] => steps.map((step) => step.code.replace(/\s/g, ''));
  const made = variables.map((variable) => [variable.name, codes(variable.chain)]);
  const facts = [kind, paths, sources, made, [[{ code }], calls, restrictions].map(codes)];
  return createHash('sha1').update(JSON.stringify(facts)).digest('base64');
}

/** The start of a long pipe does not tell what it makes. */
function gistOf(code: string, step: Step | undefined): string {
  const [start, ...stages] = code.split(/\s*(?:%>%|\|>)\s*/);
  if (code.length <= MAX_TITLE || stages.length === 0 || !step?.call) return code;
  return `${shorten(start ?? '', MAX_TITLE / 2)} … ${step.call}()`;
}

function variantsOf({ paths, calls, variables }: ResultLineage): string[] {
  const [outermost] = calls;
  const namesOf = (some: typeof variables): string => some.map(({ name }) => name).join(', ');
  return [
    paths.join(', '),
    namesOf(variables.filter(({ role }) => role === 'outcome')),
    outermost?.code ?? '',
    namesOf(variables),
    outermost ? `from ${baseName(outermost.file)}:${outermost.line}` : '',
  ].map((text) => shorten(text, MAX_VARIANT));
}

/** The variant that divides them best, and a number for those that it leaves alike. */
function toldApart(entries: readonly Entry[]): ResultRow[] {
  const counts = entries[0]?.variants.map((_text, at) => new Set(entries.map(({ variants }) => variants[at])).size);
  const most = Math.max(...(counts ?? []));
  const variantOf = ({ variants }: Entry): string => (most > 1 && variants[counts?.indexOf(most) ?? 0]) || '';
  return [...groupBy(entries, variantOf)].flatMap(([variant, alike]) =>
    alike.map(({ row }, at) => {
      const parts = [variant, alike.length > 1 && `${at + 1} of ${alike.length}`].filter(Boolean);
      return { ...row, variant: parts.join(', ') || undefined };
    }),
  );
}

export class ResultList {
  private readonly entries: Entry[] = [];
  private readonly firsts = new Map<string, ResultRow>();

  add(result: ResultLineage, step: Step | undefined, isUntraced: boolean): void {
    const { id, kind, file, line, endLine, paths, name, code, savedBy } = result;
    const title = shorten(paths.map(baseName).join(', ') || (name ?? gistOf(code, step)), MAX_TITLE);
    const detail = paths.length > 0 || name !== undefined ? shorten(code, MAX_DETAIL) : '';
    const identity = identityOf(result);
    const first = isUntraced ? undefined : this.firsts.get(identity);
    const isRepeat = first !== undefined && first.file !== file && savedBy === undefined;
    const listedUnder = isRepeat ? first.id : savedBy;
    const row = {
      id,
      kind,
      file,
      line,
      endLine,
      paths,
      title,
      detail,
      step: step?.id,
      listedUnder,
      isRepeat,
      isUntraced,
    };
    if (!first && !isUntraced) this.firsts.set(identity, row);
    this.entries.push({ row, variants: variantsOf(result) });
  }

  /** A written data frame counts as a table where it is among the exhibits. */
  rows(exhibits: readonly AuditExhibit[]): ResultRow[] {
    const tables = new Set(exhibits.flatMap(({ results }) => results));
    const listed = this.entries.filter(({ row }) => row.listedUnder === undefined);
    const namesakes = groupBy(listed, ({ row }) => `${row.line} ${row.file}\0${row.title}`);
    const named = new Map([...namesakes.values()].flatMap(toldApart).map((row) => [row.id, row]));
    return this.entries.map(({ row }) => ({
      ...(named.get(row.id) ?? row),
      kind: row.kind === 'data' && tables.has(row.id) ? 'table' : row.kind,
    }));
  }
}
