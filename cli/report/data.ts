/** What the report's page is given. It comes in parts, and the page opens each when it first needs it. */
import type { Audit } from '../../src/audit/audit.js';
import type { Diagnostic } from '../../src/checks/diagnostic.js';
import type { ResultLineage } from '../../src/lineage/lineage.js';
import type { FileEntry } from '../../src/recognizer/pipeline.js';
import type { CompactPipeline } from './compact-pipeline.js';

export const LINEAGES_PER_PART = 250;
export const SCRIPTS_PER_PART = 50;

export interface Place {
  readonly file: string;
  readonly line?: number;
}

export interface ResultRow extends Pick<ResultLineage, 'id' | 'kind' | 'file' | 'line' | 'endLine' | 'paths'> {
  readonly title: string;
  /** What tells it from others with the same title. */
  readonly variant?: string;
  readonly detail: string;
  /** The id of its step in the pipeline. */
  readonly step?: string;
  /** The result under which it is listed: the one that saves it, or the same one in an earlier script. */
  readonly listedUnder?: string;
  /** An earlier script makes one with the same code, sources and restrictions. */
  readonly isRepeat?: boolean;
  /** Its columns were not traced, so that only the steps before it are known. */
  readonly isUntraced?: boolean;
}

export interface Finding extends Place, Partial<Pick<Diagnostic, 'source' | 'suggestion'>> {
  readonly severity: 'error' | 'warning';
  readonly rule: string;
  readonly message: string;
  /** The value at fault, with its shape. */
  readonly subject?: string;
  readonly evidence: readonly Remark[];
  readonly consequences: readonly Remark[];
}

export interface Remark extends Place {
  readonly message: string;
}

export interface Overview {
  readonly title: string;
  readonly audit: Omit<Audit, 'diagnostics'>;
  /** The worst first. */
  readonly findings: readonly Finding[];
  /** What kept a script or a file from being read. */
  readonly unread: readonly Remark[];
  /** What the analysis has guessed or left out. */
  readonly notices: readonly Remark[];
  /** In the order of the parts `lineages`. */
  readonly results: readonly ResultRow[];
  readonly files: readonly FileEntry[];
  /** In the order of the parts `scripts`. */
  readonly scripts: readonly string[];
  readonly coverage: string;
  readonly stepCount: number;
  /** Whether opaque steps are shown at first. */
  readonly showsOpaque: boolean;
}

export interface Column {
  readonly name: string;
  readonly type?: string;
  /** Some runs may lack it. */
  readonly optional?: boolean;
}

export interface ShownShape {
  /** Of a table, without its columns. */
  readonly text: string;
  readonly table?: { readonly columns: readonly Column[]; readonly isComplete: boolean };
  /** The columns that the statement which gave the table this name has made. */
  readonly made?: { readonly line: number; readonly columns: readonly string[] };
}

export interface ScriptText {
  /** Apart, since scripts that were copied from one another share most. */
  readonly lines: readonly string[];
  /** For each name, in the order of the text: its distance from the end of the one before, its length, and its place in `shapes`. */
  readonly names: readonly number[];
  readonly shapes: readonly ShownShape[];
}

export interface ColumnIndex {
  readonly files: readonly { readonly path: string; readonly columns: readonly Column[] }[];
  /** The steps that make columns, in run order. */
  readonly makers: readonly (Required<Place> & { step: string; code: string; columns: readonly string[] })[];
}

export interface Parts {
  overview: Overview;
  pipeline: CompactPipeline;
  columns: ColumnIndex;
  lineages: readonly ResultLineage[];
  scripts: readonly ScriptText[];
}

export type Part = { [Name in keyof Parts]: { name: Name; number: number; value: Parts[Name] } }[keyof Parts];

export const elementOf = (name: keyof Parts, number: number): string => `part-${name}-${number}`;

/** The type of a part's element that holds gzip in base 64. The others hold JSON. */
export const COMPRESSED = 'application/gzip';
