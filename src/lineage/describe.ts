/** Reads the lineage of a program's results off their traces. */
import { cached, groupBy } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import { callSitesOf } from '../interpreter/facts.js';
import { oneOf, type Trace } from '../interpreter/trace.js';
import type { AnalysisRun } from '../program/run.js';
import { watchHeap } from '../project/memory.js';
import { pathOf } from '../recognizer/files.js';
import { codeOf, stageOf } from '../recognizer/text.js';
import { chainOf } from './chain.js';
import type { LineagePlace, LineageStep, ResultLineage, VariableLineage } from './lineage.js';
import { direct, type Need, Needs } from './needs.js';
import { makingsOf, needsOfResult, type Result, resultsOf } from './results.js';
import { restrictionsOf } from './sample.js';
import { sourcesOf } from './sources.js';
import { Reach } from './reach.js';

export class Lineages {
  readonly results: readonly Result[];
  readonly needs = new Needs('likely');
  private readonly ids: ReadonlyMap<Result, string>;
  private readonly byValue = new Map<Trace, Result>();
  private savers?: ReadonlyMap<Result, Result>;

  constructor(private readonly run: AnalysisRun) {
    this.results = resultsOf(run);
    this.ids = new Map(this.results.map((result, at) => [result, `r${at + 1}`]));
    for (const result of this.results) {
      for (const trace of result.making?.value.options ?? []) this.byValue.set(trace, result);
    }
  }

  private readonly placeOf = ({ script, line }: Expr): LineagePlace => ({
    file: this.run.displayPath(script.path),
    line,
  });

  private readonly stepAt = cached((node: Expr): LineageStep => ({ ...this.placeOf(node), code: stageOf(node) }));

  private readonly resultsBehind = new Reach<Result>(
    (trace, part) => (this.byValue.get(trace)?.kind === 'model' ? [] : this.needs.flowingInto(trace, part)),
    (trace) => {
      const result = this.byValue.get(trace);
      return result && [[result, result]];
    },
  );

  /** The results whose values flow into these, as far as the nearest models. */
  resultsIn(needs: readonly Need[]): Result[] {
    return this.resultsBehind.from(needs.filter(({ how }) => how === 'direct'));
  }

  /** The others that flow into this result, in order. */
  readonly partsOf = cached((result: Result): Result[] =>
    this.resultsIn(needsOfResult(this.needs, result))
      .filter((other) => other !== result)
      .sort((a, b) => Number(this.idOf(a).slice(1)) - Number(this.idOf(b).slice(1))),
  );

  /** The later result that writes this table or figure to a file. */
  saverOf(result: Result): Result | undefined {
    this.savers ??= new Map(
      this.results
        .filter(({ kind, writes }) => writes.length > 0 && (kind === 'table' || kind === 'figure'))
        .flatMap((saver) => this.partsOf(saver).map((part) => [part, saver] as const)),
    );
    return result.kind !== 'model' && result.writes.length === 0 ? this.savers.get(result) : undefined;
  }

  private idOf(result: Result): string {
    return this.ids.get(result) ?? 'r0';
  }

  private readonly ownRestrictions = cached((result: Result): LineageStep[] => {
    const values = makingsOf(result).flatMap(({ value, files }) => (files.size > 0 ? [...files.values()] : value));
    return [...new Set(restrictionsOf(this.needs, oneOf(values)).map(({ node }) => node))].map(this.stepAt);
  });

  private variablesOf({ making }: Result): VariableLineage[] {
    const { run, needs } = this;
    return [...groupBy(making?.variables ?? [], ({ part, label }) => `${part} ${label}`).values()].flatMap((visits) => {
      const [first] = visits;
      if (!first) return [];
      const start = direct(oneOf(visits.map(({ trace }) => trace)), needs.parts.whole);
      const chain = chainOf(run.facts, needs, start);
      return {
        name: first.label,
        role: first.part,
        sources: sourcesOf(run, needs, [start], 'direct').columns,
        chain: chain.map(({ name, node, code }) => ({ ...this.placeOf(node), code, makes: name })),
      };
    });
  }

  private nameOf({ step }: Result): string | undefined {
    return step?.storedIn ?? step?.output;
  }

  describe(result: Result): ResultLineage {
    return { ...this.outline(result), variables: this.variablesOf(result) };
  }

  /** Without the chains of its variables, which cost most. */
  readonly outline = cached((result: Result): Omit<ResultLineage, 'variables'> => {
    const { run, needs } = this;
    const { kind, node, anchor, making, writes, doubt } = result;
    const { columns, files, gaps } = sourcesOf(run, needs, needsOfResult(needs, result));
    const allGaps = doubt === undefined ? gaps : [{ node, reason: doubt }, ...gaps];
    watchHeap(columns.length, 'reader');
    // What is computed from a fit and put into a table of data has that table's sample.
    const shown = kind === 'table' || kind === 'figure' ? this.partsOf(result) : [];
    const models = shown.filter((part) => part.kind === 'model');
    const isShared = (step: LineageStep): boolean => models.every((one) => this.ownRestrictions(one).includes(step));
    const saver = this.saverOf(result);
    return {
      id: this.idOf(result),
      kind,
      ...this.placeOf(anchor),
      endLine: anchor.endLine,
      code: codeOf(node),
      name: this.nameOf(result),
      paths: [...new Set(writes.flatMap((access) => pathOf(run, access) ?? []))],
      calls: callSitesOf(making?.context).map(this.stepAt),
      sources: columns,
      inputs: files,
      restrictions: this.ownRestrictions(result).filter(
        (step) => isShared(step) || !models.some((one) => this.ownRestrictions(one).includes(step)),
      ),
      complete: allGaps.length === 0,
      gaps: allGaps.map(({ node: at, reason }) => ({
        ...this.placeOf(at),
        reason: run.workspace.privateValues.shownReason(reason, at),
      })),
      models: models.map((model) => ({
        id: this.idOf(model),
        ...this.stepAt(model.node),
        name: this.nameOf(model),
        restrictions: this.ownRestrictions(model),
      })),
      savedBy: saver && this.idOf(saver),
    };
  });
}

export const lineagesOf = cached((run: AnalysisRun) => new Lineages(run));
