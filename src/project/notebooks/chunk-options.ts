/** The options of a chunk, from its header and the `#|` lines at its top. */
import { isCallTo, nameOrString, sourceText } from '../../flowr/walk.js';
import type { Expr } from '../../flowr/syntax.js';
import type { Piece } from './code-text.js';
import type { Dialect, Excerpt, RawChunk } from './dialects.js';
import type { ParseCode } from './notebook.js';
import { codeFor, entriesOf, parseYaml } from './yaml.js';

export interface ChunkReading {
  readonly at: number;
  readonly label?: string;
  readonly language: string;
  /** The values of the options that decide what runs, as R code. */
  readonly options: ReadonlyMap<string, Piece>;
  /** Some of those could not be read. */
  readonly isGarbled: boolean;
  /** Its lines without the options. */
  readonly body: readonly Excerpt[];
}

const NAMES = 'eval error child file code engine label id ref.label opts.label output.var'.split(' ');
const NAMES_ONE = new RegExp(String.raw`(?<![\w.-])(?:${NAMES.join('|')})["'\x60]?\s*[=:]`);
const OPTION_LINE = /^\s*(?:#|--|\/\/|%%|\*)\| /;
const LABEL = /^[\s,]*(?![\s,])(?:(["'])(.*?)\1\s*|([^=,"']*))(?:,|$)/;

type Options = [name: string, value: Piece][];

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

const pieceOf = (node: Expr, at: number): Piece => {
  const code = sourceText(node);
  return { at: at + node.end - code.length, code };
};

/** `label, eval = FALSE`: the arguments of a call, of which the first needs no quotes. */
function listedOptions({ at, text }: Excerpt, parse: ParseCode): Options | undefined {
  const [start = '', , inQuotes, bare] = LABEL.exec(text) ?? [];
  const label = inQuotes ?? bare?.trim();
  const own: Options = label ? [['label', { at, code: JSON.stringify(label) }]] : [];
  if (!NAMES_ONE.test(text)) return own;
  const [call] = parse(`f(${blank(start)}${text.slice(start.length)}\n)`);
  if (!isCallTo(call, 'f')) return undefined;
  const named = call.args.flatMap(({ name = 'label', value }): Options =>
    value ? [[name, pieceOf(value, at - 2)]] : [],
  );
  return [...own, ...named];
}

function commentOptions(lines: readonly Excerpt[], parse: ParseCode): Options | undefined {
  const at = lines[0]?.at ?? 0;
  const source = { at, text: lines.map(({ text }) => text.replace(OPTION_LINE, blank)).join('\n') };
  if (!NAMES_ONE.test(source.text)) return [];
  if (!/^\s*[^\s:][^ :]*:(?:$|\s)/.test(source.text)) return listedOptions(source, parse);
  const { root } = parseYaml(source.text);
  const entries = entriesOf(root).map(({ name, value }) => ({ name: name.replaceAll('-', '.'), value }));
  return (
    root &&
    entries.flatMap(({ name, value }): Options =>
      value && NAMES.includes(name) ? [[name, codeFor(value, source, parse)]] : [],
    )
  );
}

/** The text of an option that is a string, or a bare word. */
export const wordOf = (option: Piece | undefined, parse: ParseCode): string | undefined =>
  option && (/^"[^"\\]*"$/.test(option.code) ? option.code.slice(1, -1) : nameOrString(parse(option.code)[0]));

/** The path in `readLines(path)`, with which `code` is mostly given. */
export function pathReadBy({ at, code }: Piece, parse: ParseCode): Piece | undefined {
  const [call] = parse(code);
  const isReader = isCallTo(call, 'readLines', 'read_utf8', 'read_all', 'read_lines', 'read_file');
  const [path, ...others] = isReader ? call.args : [];
  const readsAll = others.every(({ name }) => name === 'warn' || name === 'encoding');
  return path?.value && readsAll ? pieceOf(path.value, at) : undefined;
}

export function readChunk({ header, lines }: RawChunk, dialect: Dialect, parse: ParseCode): ChunkReading {
  const engine = dialect.isMarkdown ? (/^\w+/.exec(header.text)?.[0] ?? '') : '';
  const codeAt = lines.findIndex(({ text }) => !OPTION_LINE.test(text));
  const comments = lines.slice(0, codeAt < 0 ? undefined : codeAt);
  const found = [
    listedOptions({ at: header.at + engine.length, text: header.text.slice(engine.length) }, parse),
    commentOptions(comments, parse),
  ];
  const options = new Map(found.flatMap((some) => some ?? []).filter(([, { code }]) => code !== 'NULL'));
  // knitr drops one blank line after the options.
  const skipped = comments.length + Number(comments.length > 0 && lines[comments.length]?.text.trim() === '');
  return {
    at: header.at,
    label: wordOf(options.get('label') ?? options.get('id'), parse),
    language: (wordOf(options.get('engine'), parse) ?? (engine || 'r')).toLowerCase(),
    options,
    isGarbled: found.includes(undefined),
    body: lines.slice(skipped),
  };
}

/** Sweave has `true` and `false` too. */
export function constantOf(option: Piece | undefined): boolean | undefined {
  if (/^(?:T|TRUE|[Tt]rue)$/.test(option?.code ?? '')) return true;
  return /^(?:F|FALSE|[Ff]alse)$/.test(option?.code ?? '') ? false : undefined;
}
