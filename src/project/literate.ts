/** The R code of R Markdown, Quarto and Sweave files. All else becomes blank, so that lines and columns stay true. */
import { assigns, defaultAfter, type ParseCode } from './chunk-code.js';

interface Dialect {
  /** Captures what precedes the fence, the fence and the chunk's header. */
  readonly opener: RegExp;
  closes(line: string, fence: string): boolean;
  isR(header: string): boolean;
  /** Captures what precedes the code, and the code. */
  readonly inline: RegExp;
}

const MARKDOWN: Dialect = {
  opener: /^([\t >]*)(`{3,})\s*\{([a-z].*)\}\s*$/i,
  closes: (line, fence) => (/^[\t >]*(`{3,})\s*$/.exec(line)?.[1]?.length ?? 0) >= fence.length,
  isR: (header) => /^r(?:[\s,]|$)/i.test(header),
  inline: /((?<!`)`(?:r|\{r\}) )([^`#]+)`/g,
};

const SWEAVE: Dialect = {
  opener: /^(\s*)(<<)(.*)>>=/,
  closes: (line) => /^\s*@(?:\s|%|$)/.test(line),
  isR: () => true,
  inline: /(\\Sexpr\{)([^{}#]+)\}/g,
};

const EVAL_OPTION = /(?:^|[\s,(])eval\s*[=:]\s*(?:!expr\s+)?["']?(\w+)["']?\s*(?:[,)#]|$)/m;
const OTHER_ENGINE = /\bengine\s*[=:]\s*["']?(?!r\b)\w/i;
/** The value of another option, such as a caption, and a comment. */
const OTHER_TEXT = /(\b(?:eval|engine)\s*[=:]\s*(?:!expr\s+)?["']\w+["'])|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|#.*/g;
const OPTION_LINE = /^\s*#\|/;
const CHUNK_REFERENCE = /^\s*<<.*>>\s*$/;

/** A computed `eval` may be true. */
function evaluates(options: string, otherwise: boolean): boolean {
  const value = EVAL_OPTION.exec(options)?.[1];
  return value === undefined ? otherwise : !/^(?:F|false|no)$/i.test(value);
}

const withoutOtherText = (options: string): string => options.replace(OTHER_TEXT, '$1');

/** Only the `#|` lines at a chunk's top are options; further down they are comments. */
function optionsOf(header: string, body: readonly string[]): string {
  const end = body.findIndex((row) => !OPTION_LINE.test(row));
  const lines = body.slice(0, end < 0 ? undefined : end).map((row) => row.replace(OPTION_LINE, ''));
  return withoutOtherText([header, ...lines].join('\n'));
}

function dialectOf(path: string): Dialect | undefined {
  if (/\.[rq]md$/i.test(path)) return MARKDOWN;
  return /\.rnw$/i.test(path) ? SWEAVE : undefined;
}

export const isLiterate = (path: string): boolean => dialectOf(path) !== undefined;

function inlineAssignments(line: string, dialect: Dialect, parse: ParseCode): string {
  let kept = '';
  for (const { index, 1: opening = '', 2: code = '' } of line.matchAll(dialect.inline)) {
    if (assigns(code, parse)) kept = `${kept.padEnd(index + opening.length)}${code.replace(/;?\s*$/, ';')}`;
  }
  return kept;
}

function documentDefault(text: string): boolean {
  const frontMatter = /^---\n([^]*?)\n---/.exec(text)?.[1];
  const execute = frontMatter && /^execute:.*((?:\n[ \t].*)*)/m.exec(frontMatter)?.[1];
  return evaluates(withoutOtherText(execute ?? /^\s*\\SweaveOpts\{(.*?)\}/m.exec(text)?.[1] ?? ''), true);
}

/** The text itself, for a plain script. */
export function extractCode(path: string, text: string, parse: ParseCode): string {
  const dialect = dialectOf(path);
  if (!dialect) return text;
  const lines = text.split('\n');
  const code = lines.map(() => '');
  let byDefault = documentDefault(text);
  for (let at = 0; at < lines.length;) {
    const line = lines[at++] ?? '';
    const [, indent = '', fence = '', header] = dialect.opener.exec(line) ?? [];
    if (header === undefined) {
      code[at - 1] = inlineAssignments(line, dialect, parse);
      continue;
    }
    const start = at;
    const opens = (next: string): boolean => dialect.opener.exec(next)?.[2] === fence;
    while (at < lines.length && !dialect.closes(lines[at] ?? '', fence) && !opens(lines[at] ?? '')) at++;
    const body = lines
      .slice(start, at)
      .map((row) => (indent.includes('>') ? row.replace(/^[\t >]*>/, (quote) => ' '.repeat(quote.length)) : row))
      .map((row) => (CHUNK_REFERENCE.test(row) ? '' : row));
    const options = optionsOf(header, body);
    if (!dialect.isR(header) || OTHER_ENGINE.test(options) || !evaluates(options, byDefault)) continue;
    for (const [i, row] of body.entries()) code[start + i] = row;
    byDefault = defaultAfter(body.join('\n'), byDefault, parse);
  }
  return code.join('\n');
}
