/** `lineage`: the raw columns and the sample restrictions behind each result. */
import type { Expr } from '../flowr/syntax.js';
import { oneOf } from '../interpreter/trace.js';
import type { AnalysisRun } from '../program/run.js';
import { pathOf } from '../recognizer/files.js';
import { codeOf } from '../recognizer/text.js';
import { Needs } from './needs.js';
import { needsOfResult, type Result, type ResultKind, resultsOf } from './results.js';
import { restrictionsOf } from './sample.js';
import { type RawColumn, sourcesOf } from './sources.js';

export interface LineagePlace {
  readonly file: string;
  readonly line: number;
}

export interface Restriction extends LineagePlace {
  readonly code: string;
}

export interface ResultLineage extends LineagePlace {
  readonly kind: ResultKind;
  readonly endLine: number;
  /** The files that it is written to. */
  readonly paths: readonly string[];
  readonly sources: readonly RawColumn[];
  /** The raw files behind it, also those of which only the rows count. */
  readonly inputs: readonly string[];
  readonly restrictions: readonly Restriction[];
  /** There is no other source. */
  readonly complete: boolean;
  /** Why it is not complete. */
  readonly gaps: readonly (LineagePlace & { readonly reason: string })[];
}

export interface Lineage {
  readonly results: readonly ResultLineage[];
}

function describe(run: AnalysisRun, needs: Needs, result: Result): ResultLineage {
  const { kind, step, making } = result;
  const placeOf = ({ script, line }: Expr): LineagePlace => ({ file: run.displayPath(script.path), line });
  const { columns, files, gaps } = sourcesOf(run, needs, needsOfResult(needs, result));
  const sample = making.files.size > 0 ? oneOf([...making.files.values()]) : making.value;
  const restrictions = new Set(restrictionsOf(needs, sample).map(({ node }) => node));
  return {
    kind,
    ...placeOf(step.anchor),
    endLine: step.anchor.endLine,
    paths: [...making.files.keys()].flatMap((access) => pathOf(run, access) ?? []),
    sources: columns,
    inputs: files,
    restrictions: [...restrictions].map((node) => ({ ...placeOf(node), code: codeOf(node) })),
    complete: gaps.length === 0,
    gaps: gaps.map(({ node, reason }) => ({ ...placeOf(node), reason })),
  };
}

export function lineageOf(run: AnalysisRun): Lineage {
  const needs = new Needs('likely');
  return { results: resultsOf(run).map((result) => describe(run, needs, result)) };
}
