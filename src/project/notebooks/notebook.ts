/** What a notebook consists of, in the order in which knitr works through it. */
import type { Expr, Script } from '../../flowr/syntax.js';

/** What `<<label>>` becomes a call of. knitr has no such function. */
export const REFERENCE_CALL = 'knitr::`<<>>`';

/** Offsets into the notebook's code. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A constant, the code that computes it, or `open` where the text does not tell. */
export type Switch = boolean | Span | 'open';

/** The options that `opts_chunk$set()` and a header can give to all chunks. */
export const SWITCHES = ['eval', 'error'] as const;
export type Switches<T> = Readonly<Partial<Record<(typeof SWITCHES)[number], T>>>;

export interface ChunkOptions extends Switches<Switch> {
  readonly child?: Span;
  readonly file?: Span;
  readonly code?: Span;
  /** The path in `code = readLines(path)`. */
  readonly codeFile?: Span;
  readonly 'ref.label'?: Span;
}

export interface Chunk {
  readonly kind: 'chunk';
  /** Of its header. */
  readonly line: number;
  readonly label?: string;
  /** In lower case. */
  readonly language: string;
  readonly options: ChunkOptions;
  /** Without its options. */
  readonly text: string;
  readonly firstLine: number;
  /** Absent where the text is left out of the notebook's code. */
  readonly code?: Span;
  /** The R variables that a chunk in another language assigns. */
  readonly binds: readonly string[];
}

/** Code in the prose, or the path of a document that stands in this place. */
export interface Insertion {
  readonly kind: 'inline' | 'include';
  readonly code: Span;
}

export type Part = Chunk | Insertion;

export interface Notebook {
  /** Its R code. All else is blank, so that lines and columns stay true. */
  readonly code: string;
  readonly parts: readonly Part[];
  /** The statement that stands for the header's `params`. */
  readonly params?: Span;
  readonly header: Header;
}

export interface Header {
  /** What Quarto's keys set for all chunks. */
  readonly execute: Switches<boolean | 'open'>;
  /** rmarkdown's `knit_root_dir`. */
  readonly rootDirectory?: string;
  /** It has `site: bookdown::bookdown_site`. */
  readonly startsBook: boolean;
}

export interface QuartoProject {
  readonly folder: string;
  /** With those of the `_metadata.yml` files on the way to the document. */
  readonly execute: Header['execute'];
  /** It has `execute-dir: project`. */
  readonly runsAtTop: boolean;
  /** The scripts and documents that it names, in the order in which it runs them. */
  readonly order: readonly string[];
}

export interface Book {
  readonly chapters: readonly string[];
  /** All chapters are knitted as one document. */
  readonly isMerged: boolean;
  /** The scripts that run before and after each chapter. */
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** The notebooks of a project, and the books and Quarto projects that they belong to. */
export interface Notebooks {
  of(script: Script | undefined): Notebook | undefined;
  /** The one that a folder lies in. */
  quartoProject(folder: string): QuartoProject | undefined;
  /** The book of bookdown whose top folder this is. */
  bookIn(folder: string): Book | undefined;
  /** The book of bookdown that has this chapter. */
  bookOf(path: string): Book | undefined;
  /** The documents that Quarto renders for a folder. */
  renderedIn(folder: string): string[];
  /** Scripts that a book or a Quarto project lists change places among themselves. */
  inListedOrder(scripts: readonly Script[]): Script[];
}

/** The statements of a piece of code; none where it is no valid R. */
export type ParseCode = (code: string) => readonly Expr[];

function firstFrom(body: readonly Expr[], offset: number): number {
  let [low, high] = [0, body.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((body[middle] as Expr).start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const statementsIn = ({ body }: Script, { start, end }: Span): Expr[] =>
  body.slice(firstFrom(body, start), firstFrom(body, end));
