/** From the text of an R Markdown, Quarto or Sweave file to its code and its parts. */
import { groupBy } from '../../../lattice/index.js';
import { plural } from '../printable.js';
import type { Problem } from '../workspace.js';
import { defaultAfter, isProgram, namesBoundBy } from './chunk-code.js';
import { type ChunkReading, constantOf, pathReadBy, readChunk, wordOf } from './chunk-options.js';
import { CodeText, type Piece, quoted } from './code-text.js';
import { type Dialect, dialectOf, divide, type Excerpt, INCLUDE_LINE, isQuarto } from './dialects.js';
import { frontMatter, NO_HEADER, readHeader } from './header.js';
import {
  type Chunk,
  type ChunkOptions,
  type Header,
  type Insertion,
  type Notebook,
  type ParseCode,
  type Part,
  REFERENCE_CALL,
  type Span,
  type Switch,
  SWITCHES,
} from './notebook.js';

export interface NotebookReading extends Notebook {
  readonly problems: readonly Problem[];
}

interface Found {
  readonly kind: Insertion['kind'];
  readonly piece: Piece;
}

const REFERENCE = /^(\s*)<<(.+)>>\s*$/;
const SOURCES = ['child', 'file', 'code', 'ref.label'] as const;

const isEmpty = ({ body }: ChunkReading): boolean => body.every(({ text }) => text.trim() === '');

/** The labels of the chunks whose code another one may run. */
function labelsInUse(chunks: readonly ChunkReading[]): Set<string> {
  const labelsIn = (chunk: ChunkReading): string[] => {
    const listed = constantOf(chunk.options.get('eval')) === false ? '' : chunk.options.get('ref.label')?.code;
    return [
      ...(listed?.split(/["',;]/) ?? []),
      ...chunk.body.flatMap(({ text }) => REFERENCE.exec(text)?.[2] ?? []),
      ...(isEmpty(chunk) && chunk.label !== undefined ? [chunk.label] : []),
    ];
  };
  return new Set(chunks.flatMap(labelsIn).map((label) => label.trim()));
}

/** A line that stands for other code becomes the call that runs it, so it can be part of a function or a loop. */
function asCode(line: string): string {
  const [, indent, label] = REFERENCE.exec(line) ?? [];
  if (label !== undefined) return `${indent}${REFERENCE_CALL}(${quoted(label)})`;
  const path = INCLUDE_LINE.exec(line)?.groups?.path;
  return path === undefined ? line : `source(${quoted(path)}, local = TRUE)`;
}

function sweaveHeader(document: string): Header {
  const options = document.match(/^[ \t]*\\SweaveOpts\{[^}]*/gm) ?? [];
  const value = /\beval\s*=\s*(\w+)/.exec(options.join('}'))?.[1];
  return value === undefined ? NO_HEADER : { ...NO_HEADER, execute: { eval: !/^f/i.test(value) } };
}

class Reader {
  readonly problems: Problem[] = [];
  readonly code: CodeText;
  /** Whether the text suggests that chunks run unless they say otherwise. The interpreter has the last word. */
  evaluates = true;

  constructor(
    private readonly path: string,
    document: string,
    private readonly dialect: Dialect,
    private readonly parse: ParseCode,
  ) {
    this.code = new CodeText(document);
  }

  report(line: number, severity: Problem['severity'], message: string): void {
    this.problems.push({ file: this.path, line, severity, message });
  }

  insertions(prose: Excerpt): Found[] {
    return [...prose.text.matchAll(this.dialect.insertion)].flatMap(({ groups, indices }): Found[] => {
      const { code, path } = (groups ?? {}) as Partial<Record<string, string>>;
      const at = prose.at + (indices?.groups?.[code === undefined ? 'path' : 'code']?.[0] ?? 0);
      if (path !== undefined) {
        return dialectOf(path) ? [{ kind: 'include', piece: { at: at - 1, code: quoted(path) } }] : [];
      }
      const last = code === undefined ? undefined : this.parse(code).at(-1);
      return code && last ? [{ kind: 'inline', piece: { at, code: code.slice(0, last.end) } }] : [];
    });
  }

  /** An option that is computed, or names other code, is a statement in its own place. */
  private options(chunk: ChunkReading, isOff: boolean): ChunkOptions {
    const { options, isGarbled } = chunk;
    const hasTemplate = options.has('opts.label') || options.get('ref.label')?.code.startsWith('I(');
    const result: Record<string, Switch | undefined> = {};
    const pieces: [string, Piece][] = [];
    for (const name of SWITCHES) {
      const piece = options.get(name);
      result[name] = constantOf(piece) ?? (isGarbled || hasTemplate ? 'open' : undefined);
      if (piece && constantOf(piece) === undefined && !isOff) pieces.push([name, piece]);
    }
    for (const name of SOURCES) {
      const piece = options.get(name);
      const path = piece && name === 'code' ? pathReadBy(piece, this.parse) : undefined;
      const isShown = isOff && name !== 'child';
      if (piece && !isShown && chunk.language === 'r') pieces.push(path ? ['codeFile', path] : [name, piece]);
    }
    for (const [name, piece] of pieces.sort(([, a], [, b]) => a.at - b.at))
      result[name] = this.code.putStatement(piece);
    return result;
  }

  chunk(chunk: ChunkReading, isInUse: boolean): Chunk {
    const { label, language, body, at } = chunk;
    const [line, firstLine] = [this.code.lineOf(at), this.code.lineOf(body[0]?.at ?? at)];
    if (chunk.isGarbled)
      this.report(line, 'warning', 'cannot read the options of this chunk, so it may or may not run');
    const given = chunk.options.get('eval');
    const runs = given ? constantOf(given) : this.evaluates;
    const options = this.options(chunk, constantOf(given) === false && !isInUse);
    const text = body.map((row) => (language === 'r' ? asCode(row.text) : row.text)).join('\n');
    let code: Span | undefined;
    if (language === 'r' && (runs !== false || isInUse) && body[0]) {
      // A chunk that need not run, or may fail, is often no R at all.
      const mustParse = runs === true && !options.error;
      if (mustParse || this.parse(text).length > 0) code = this.code.put({ at: body[0].at, code: text });
      if (runs !== false) this.evaluates = defaultAfter(text, this.evaluates, this.parse);
    }
    const output = wordOf(chunk.options.get('output.var'), this.parse);
    const binds = [...namesBoundBy(language, text), ...(output === undefined ? [] : [output])];
    return { kind: 'chunk', line, label, language, options, text, firstLine, code, binds };
  }

  noteOtherLanguages(parts: readonly Part[]): void {
    const chunks = parts.filter((part) => part.kind === 'chunk').filter(({ options }) => options.eval !== false);
    for (const [language, own] of groupBy(chunks, (chunk) => chunk.language)) {
      if (!isProgram(language) && !/^(?:sql|stan|rcpp|cpp11)$/.test(language)) continue;
      const count = plural(own.length, `${language} chunk`);
      this.report(own[0]?.line ?? 1, 'notice', `${count} ${own.length === 1 ? 'is' : 'are'} not analysed`);
    }
  }
}

/** `undefined` for a plain script. */
export function readNotebook(path: string, document: string, parse: ParseCode): NotebookReading | undefined {
  const dialect = dialectOf(path);
  if (!dialect) return undefined;
  const reader = new Reader(path, document, dialect, parse);
  const { code, problems } = reader;
  const source = dialect.isMarkdown ? frontMatter(document) : undefined;
  const { header: yamlHeader, params: pieces, errorAt } = readHeader(source, parse);
  const header = dialect.isMarkdown ? yamlHeader : sweaveHeader(document);
  if (errorAt !== undefined) {
    reader.report(
      code.lineOf(errorAt),
      'warning',
      'the header is no valid YAML, so its parameters and options are unknown',
    );
  }
  if (isQuarto(path) || !dialect.isMarkdown) reader.evaluates = header.execute.eval !== false;

  const groups = divide(document, dialect).map((group) =>
    'header' in group ? readChunk(group, dialect, parse) : group,
  );
  const inUse = labelsInUse(groups.filter((group) => 'body' in group));
  const [paramsStart, paramsEnd] = [
    pieces[0]?.at ?? Infinity,
    (pieces.at(-1)?.at ?? 0) + (pieces.at(-1)?.code.length ?? 0),
  ];
  let params: Span | undefined;
  const putParams = (): void => void (params ??= pieces.length > 0 ? code.put(...pieces) : undefined);
  const parts = groups.flatMap((group): Part | Part[] => {
    if ('body' in group) return reader.chunk(group, group.label !== undefined && inUse.has(group.label));
    const insertions = reader.insertions(group).filter(({ piece }) => piece.at < paramsStart || piece.at > paramsEnd);
    const own = insertions.map(({ kind, piece }) => {
      if (piece.at > paramsStart) putParams();
      return { kind, code: code.putStatement(piece) };
    });
    putParams();
    return own;
  });
  reader.noteOtherLanguages(parts);
  return { code: code.finish(), parts, params, header, problems };
}

/** The text itself, for a plain script. */
export const extractCode = (path: string, text: string, parse: ParseCode): string =>
  readNotebook(path, text, parse)?.code ?? text;
