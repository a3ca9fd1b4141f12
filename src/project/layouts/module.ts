/** The modules of the box package: what `box::use()` names, and what a module exports. */
import type { Argument, CallExpr, Expr, Script } from '../../flowr/syntax.js';
import { isCallTo, nameOrString } from '../../flowr/walk.js';

export interface Use {
  /** A package's name alone, or the parts of a module's path. */
  readonly path: readonly string[];
  /** The name under which the module itself is bound. */
  readonly alias: string | undefined;
  /** The exports that are attached, by their new names. */
  readonly attached: ReadonlyMap<string, string>;
  readonly attachesAll: boolean;
}

/** `a/b[c]` parses as a division by `b[c]`. */
export function useOf({ name, value }: Argument): Use | undefined {
  const parts: (Expr | undefined)[] = [];
  let rest = value;
  for (; isCallTo(rest, '/'); rest = rest.args[0]?.value) parts.unshift(rest.args[1]?.value);
  parts.unshift(rest);
  const last = parts.pop();
  const [own, ...listed] = isCallTo(last, '[') ? last.args : [{ value: last }];
  const path = [...parts, own?.value].map(nameOrString);
  if (!path.every((part) => part !== undefined)) return undefined;
  const names = listed.flatMap((one): [string, string][] => {
    const original = nameOrString(one.value);
    return original === undefined ? [] : [[one.name ?? original, original]];
  });
  const attached = new Map(names);
  return {
    path,
    alias: name ?? (listed.length > 0 ? undefined : path.at(-1)),
    attachesAll: attached.delete('...'),
    attached,
  };
}

/** The files that a path may mean, in the order in which box tries them. */
export const moduleFiles = (path: string): string[] =>
  ['.r', '.R', '/__init__.r', '/__init__.R'].map((end) => path + end);

const EXPORT_TAG = /^[ \t]*#+'[ \t]*@export\b/m;

export const hasExportTags = ({ text }: Script): boolean => EXPORT_TAG.test(text);

/** What a module exports, and whether all that it attaches is among that. `undefined` if it says nothing of that. */
export function declaredExports(
  script: Script,
): { names: ReadonlySet<string | undefined>; passesAllOn: boolean } | undefined {
  const { body, text } = script;
  const isExportCall = (node: Expr): node is CallExpr => isCallTo(node, 'export') && node.callee.namespace === 'box';
  const listed = body.filter(isExportCall);
  if (listed.length > 0)
    return {
      names: new Set(listed.flatMap(({ args }) => args.map(({ value }) => nameOrString(value)))),
      passesAllOn: false,
    };
  if (!hasExportTags(script)) return undefined;
  const tagged = body.filter(({ start }, i) => EXPORT_TAG.test(text.slice(body[i - 1]?.end ?? 0, start)));
  const uses = tagged.flatMap((one) => (isCallTo(one, 'use') ? one.args.flatMap((arg) => useOf(arg) ?? []) : []));
  const assigned = tagged.map((one) => (one.kind === 'assign' ? nameOrString(one.target) : undefined));
  return {
    names: new Set([...assigned, ...uses.flatMap(({ alias, attached }) => [alias, ...attached.keys()])]),
    passesAllOn: uses.some(({ attachesAll }) => attachesAll),
  };
}
