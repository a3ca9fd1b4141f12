/** The steps that have given a column the contents which a value has in it. */
import { cached } from '../../../lattice/index.js';
import type { CallExpr, Expr, FunctionExpr } from '../../flowr/syntax.js';
import { isWithin, topLevelAround } from '../../flowr/walk.js';
import type { FileAccess } from '../../interpreter/facts.js';
import { lineName } from '../../program/places.js';
import type { AnalysisRun } from '../../program/run.js';
import { pathOf } from '../../recognizer/files.js';
import { type Word, wordsIn } from '../words.js';
import { isDefinition, nodeOf, readsAt, sourcesOf, type Value } from './flow.js';
import { columnUse } from './uses.js';

export interface Maker {
  readonly node: Expr;
  /** Where the step spells the name. */
  readonly word?: Word;
  /** The file that has the column. If a script writes it, the analysis does not have that script. */
  readonly file?: FileAccess;
}

const statementOf = cached((value: Value) => topLevelAround(nodeOf(value)));

/** At most `limit` values are looked at. */
export function makersOf(run: AnalysisRun, starts: readonly Value[], name: string, limit = Infinity): Maker[] {
  const { facts } = run;
  const makers: Maker[] = [];
  const values = new Set(starts);
  const callers = new Map<FunctionExpr | Expr, CallExpr>();
  for (const value of values) {
    if (values.size > limit) break;
    const word = wordsIn(statementOf(value))
      .get(name)
      ?.findLast((one) => columnUse(run, one)?.sets === value);
    let sources = word ? [] : sourcesOf(facts, value, name);
    if (isDefinition(value)) {
      // A function that was entered from one call is left through that call.
      const caller = value.role === 'parameter' ? callers.get(value.binder) : undefined;
      const own = caller ? sources.filter((source) => isWithin(nodeOf(source), caller)) : [];
      if (own.length > 0) sources = own;
    } else if (value.kind === 'call') {
      for (const callee of facts.calleesOf(value)?.functions ?? []) callers.set(callee, value);
    }
    for (const source of sources) values.add(source);
    if (sources.length > 0) continue;
    const file = word ? undefined : readsAt(facts, value)[0];
    makers.push({ node: word?.node ?? nodeOf(value), word, file });
  }
  return makers;
}

/** The file, the data set or the line. */
export function describeMaker(run: AnalysisRun, { node, word, file }: Maker): string {
  const isDataSet = node.kind === 'name' && !word && run.facts.definitionsAt(node).length === 0;
  return (file && pathOf(run, file)) ?? (isDataSet ? node.name : lineName(run, node));
}
