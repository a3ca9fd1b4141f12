/** Why a loop cannot be promoted. docs/reference/commands.md lists the conditions. */
import type { AnalysisRun } from '../program/index.js';
import type { Expr, Jump, Loop } from '../flowr/syntax.js';
import { calleeName, enclosingFunction, isCallTo, nameOrString, walk } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import { matchArguments } from '../models/signature.js';
import { pathUp } from './exits.js';
import { Exposure } from './exposure.js';
import type { Sourcing } from './sourcing.js';

const SYNTAX = new Set(['if', 'while', 'repeat', 'break', 'next', '&&', '{', '(', '<-']);

function hiddenExit(loop: Loop, breaks: readonly Jump[]): string | undefined {
  for (const jump of breaks) {
    const path = pathUp(jump, loop);
    const odd = path.find(({ parent, child }) =>
      parent.kind === 'if' ? child === parent.condition : parent.kind !== 'block',
    );
    const call = path.map(({ parent }) => calleeName(parent)).find(Boolean);
    if (call) return `the \`break\` on line ${jump.line} is inside an argument of \`${call}\``;
    if (odd || (path.at(-1)?.parent ?? jump) !== loop.body)
      return `the \`break\` on line ${jump.line} is part of an expression`;
    if (path.some(({ parent }) => parent.kind === 'block' && parent.bracket === '('))
      return `the \`break\` on line ${jump.line} is in parentheses`;
  }
  return undefined;
}

/** A loop that is an argument may be quoted, or run among a dataset's columns, where the carrier would become one. */
function foreignScope(facts: Facts, loop: Loop): string | undefined {
  for (const { parent, child } of pathUp(loop, enclosingFunction(loop))) {
    if (parent.kind !== 'call') continue;
    const callees = facts.calleesOf(parent);
    const ordinary = [...(callees?.rows ?? [])].map(({ model, signature }) => {
      const { named } = matchArguments(signature.names, parent.args);
      const formal =
        signature.formals.find(({ name }) => named.get(name)?.value === child) ??
        signature.formals.find(({ name }) => name === '...');
      return model.intrinsic === 'local' || formal?.evaluation === 'forced' || formal?.evaluation === 'lazy';
    });
    if (ordinary.length === 0 || ordinary.includes(false) || callees?.unknown) {
      return `the loop is an argument of \`${calleeName(parent) ?? 'a call'}\`, which may not run it as ordinary code`;
    }
  }
  return undefined;
}

/** The scripts that source the loop's own were not interpreted, so their assignments are read off the syntax. */
function redefinedSyntax(facts: Facts, process: readonly Expr[]): { name: string; node: Expr } | undefined {
  let found: { name: string; node: Expr } | undefined = facts.definitions.find(({ name }) => SYNTAX.has(name));
  walk(process, (node) => {
    const target = node.kind === 'assign' ? node.target : isCallTo(node, 'assign') ? node.args[0]?.value : undefined;
    const name = nameOrString(target);
    if (name !== undefined && SYNTAX.has(name)) found ??= { name, node };
    return !found;
  });
  return found;
}

export function obstacleTo(
  run: AnalysisRun,
  sourcing: Sourcing,
  loop: Loop,
  breaks: readonly Jump[],
): string | undefined {
  if (loop.kind === 'for') return 'a `for` loop has no test in its header that could hold a carrier';
  const { facts, problems } = run;
  const exposure = new Exposure(run, sourcing, loop);
  const redefined = redefinedSyntax(facts, sourcing.processOf(loop.script));
  if (redefined) return `\`${redefined.name}\` is redefined ${exposure.placeOf(redefined.node)}`;
  const paths = [loop.script, ...sourcing.reachOf(loop.script).scripts].map(({ path }) => path);
  const failure = problems.find(({ severity, file }) => severity === 'error' && paths.includes(file));
  if (failure) return `${run.displayPath(failure.file)} was not analysed to its end`;
  return hiddenExit(loop, breaks) ?? foreignScope(facts, loop) ?? exposure.reason;
}
