import type { Expr } from '../flowr/syntax.js';
import type { Making } from '../interpreter/trace.js';
import { callSitesOf } from '../interpreter/facts.js';
import { linePlaceOf } from '../program/places.js';
import type { AnalysisRun } from '../program/run.js';
import type { AuditPlace } from './audit.js';

/** Each line once. Code that the program has computed has no place. */
export function placesOf(run: AnalysisRun, nodes: readonly Expr[]): AuditPlace[] {
  const places = nodes.filter(({ script }) => !script.computed).map((node) => linePlaceOf(run, node));
  return [...new Map(places.map((place) => [`${place.line} ${place.file}`, place])).values()];
}

/** The calls of the source's functions that have led to it, the outermost first. */
export const callsBehind = (run: AnalysisRun, making: Making | undefined): AuditPlace[] =>
  placesOf(run, callSitesOf(making?.context));
