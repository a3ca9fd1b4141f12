/** How Markdown and Sweave documents mark their code, and the division of a document into chunks and prose. */

export interface Dialect {
  readonly isMarkdown: boolean;
  /** Captures what precedes the fence, the fence and the chunk's header. */
  readonly opener: RegExp;
  /** Captures what precedes the fence, and the fence. */
  readonly closer: RegExp;
  /** Captures `code`, or the `path` of a document that is included. */
  readonly insertion: RegExp;
}

const INCLUDE = String.raw`^[ \t]*\{\{<\s*include\s+["']?(?<path>[^"'\s>](?:[^"'\n>]*[^"'\s>])?)["']?\s*>\}\}[ \t]*$`;
export const INCLUDE_LINE = new RegExp(INCLUDE);

const markdown = (inlineStart: string, ...others: string[]): Dialect => ({
  isMarkdown: true,
  opener: /^([\t >]*)(`{3,})\s*\{(\w+(?:[ ,].*)?)\}\s*$/d,
  closer: /^([\t >]*)(`{3,})\s*$/,
  insertion: new RegExp([`(?<!^\`\`)\`${inlineStart}(?<code>[^\`]+)\``, ...others].join('|'), 'dgm'),
});

const R_MARKDOWN = markdown('r[ #]', INCLUDE);
const QUARTO = markdown(String.raw`(?:r[ #]|(?<!\x60\x60)\{r\} )`, INCLUDE);

const SWEAVE: Dialect = {
  isMarkdown: false,
  opener: /^(\s*)(<<)(.*)>>=/d,
  closer: /^(\s*)(@)(?:\s|%|$)/,
  // What is never closed matches too, so that it is searched only once.
  insertion: /^[ \t]*%.*|\\Sexpr\{(?:(?<code>[^}]+)\}|[^}]*)|\\SweaveInput\{(?:(?<path>[^}\n]+)\}|[^}\n]*)/dgm,
};

export const isQuarto = (path: string): boolean => /\.qmd$/i.test(path);

/** A notebook by its name. Plain Markdown has chunks only as a part of one. */
export const isLiterate = (path: string): boolean => /\.(?:[rq]md|rnw)$/i.test(path);

export function dialectOf(path: string): Dialect | undefined {
  if (/\.q?md$/i.test(path)) return QUARTO;
  if (/\.rmd$/i.test(path)) return R_MARKDOWN;
  return /\.rnw$/i.test(path) ? SWEAVE : undefined;
}

/** QGIS keeps a layer's metadata in an XML file of the same extension. */
export const isQgisMetadata = (path: string, text: string): boolean =>
  isQuarto(path) && /^\s*(?:<\?xml[^>]*>\s*)?<(?:!DOCTYPE\s+)?qgis\b/.test(text);

/** A stretch of the document, and its offset. */
export interface Excerpt {
  readonly at: number;
  readonly text: string;
}

export interface RawChunk {
  readonly header: Excerpt;
  /** The marks of a block quote are blank. */
  readonly lines: readonly Excerpt[];
}

export function linesOf(text: string): Excerpt[] {
  let at = 0;
  return text.split('\n').map((line) => ({ at: (at += line.length + 1) - line.length - 1, text: line }));
}

/**
 * Where a chunk's code ends, and where the document goes on. A chunk ends at the fence that it began with, or at the next
 * chunk; only failing that at another fence, as older versions of knitr allow.
 */
function endOfChunk(lines: readonly Excerpt[], from: number, opening: string, dialect: Dialect): [number, number] {
  const matches = (fence: RegExpExecArray | null): boolean =>
    fence !== null && (!dialect.isMarkdown || `${fence[1]}${fence[2]}` === opening);
  let loose: number | undefined;
  let at = from;
  for (; at < lines.length; at++) {
    const { text } = lines[at] as Excerpt;
    const [opener, closer] = [dialect.opener.exec(text), dialect.closer.exec(text)];
    if (matches(closer)) return [at, at + 1];
    if (matches(opener) || (opener && loose !== undefined)) break;
    if (closer && opening.endsWith(closer[2] as string) && !opening.endsWith(`\`${closer[2]}`)) loose ??= at;
  }
  return loose === undefined ? [at, at] : [loose, loose + 1];
}

const unquoted = ({ at, text }: Excerpt): Excerpt => ({
  at,
  text: text.replace(/^[\t >]*>/, (marks) => ' '.repeat(marks.length)),
});

/** The chunks, and the prose between them. */
export function divide(document: string, dialect: Dialect): (RawChunk | Excerpt)[] {
  const lines = linesOf(document);
  const groups: (RawChunk | Excerpt)[] = [];
  let proseAt = 0;
  for (let next = 0; next < lines.length;) {
    const { at, text } = lines[next++] as Excerpt;
    const opener = dialect.opener.exec(text);
    if (!opener) continue;
    const [, indent = '', fence = '', header = ''] = opener;
    const [end, after] = endOfChunk(lines, next, indent + fence, dialect);
    const body = lines.slice(next, end);
    groups.push(
      { at: proseAt, text: document.slice(proseAt, at) },
      {
        header: { at: at + (opener.indices?.[3]?.[0] ?? 0), text: header },
        lines: indent.includes('>') ? body.map(unquoted) : body,
      },
    );
    next = after;
    proseAt = lines[after]?.at ?? document.length;
  }
  return [...groups, { at: proseAt, text: document.slice(proseAt) }];
}
