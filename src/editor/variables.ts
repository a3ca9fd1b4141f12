/** The definitions that a variable's or a function's name may mean. */
import { callNamedBy, enclosingFunction } from '../flowr/walk.js';
import type { Definition } from '../interpreter/facts.js';
import type { AnalysisRun } from '../program/run.js';
import type { Word } from './words.js';

/** Neither its own run nor a known package has the name. */
export function mayBeLeft({ facts }: AnalysisRun, { node, label }: Word): boolean {
  const call = callNamedBy(node);
  return (
    !label && (call ? facts.calleesOf(call)?.unknown === true : facts.isFree(node) && facts.masksOf(node).length === 0)
  );
}

/** Those that it reads. A name that its run has not defined may be one that another script leaves. */
export function definitionsRead(run: AnalysisRun, word: Word): Definition[] {
  const { facts } = run;
  const { node, name, label } = word;
  if (label) {
    const parameters = [...(facts.calleesOf(node)?.functions ?? [])].flatMap((callee) => callee.parameters);
    return parameters.flatMap((parameter) => (parameter.name.name === name ? facts.definitionsAt(parameter.name) : []));
  }
  const call = callNamedBy(node);
  // `get("x")` has the origins of its string.
  const users = [node, call ?? (node.kind === 'literal' ? node.parent : undefined)];
  const origins = users.flatMap((user) => (user ? facts.originsOf(user) : [])).filter((origin) => origin.name === name);
  if (origins.length > 0 || !mayBeLeft(run, word)) return origins;
  return facts.definitions.filter(
    (one) => one.name === name && one.node.script !== node.script && !enclosingFunction(one.node),
  );
}

export const definitionsMade = ({ facts }: AnalysisRun, { node, name, label }: Word): Definition[] =>
  label ? [] : facts.definitionsAt(node).filter((one) => one.name === name);
