/** The results that no two runs give alike. */
import type { Trace } from '../interpreter/trace.js';
import { walkNeeds } from '../lineage/walk.js';
import { needsOfResult, type Result } from '../lineage/results.js';
import type { Version } from './version.js';

/** A draw needs the draws before it, so each that has no seed leads back to the first of its process. */
export function isUnseeded({ run, lineages: { needs } }: Version, result: Result): boolean {
  const draws = run.facts.unseededDraws;
  const isFirstDraw = (trace: Trace): boolean => trace.kind === 'computation' && draws.includes(trace.node);
  let found = false;
  if (draws.length > 0) walkNeeds(needs, needsOfResult(needs, result), ({ trace }) => !(found ||= isFirstDraw(trace)));
  return found;
}
