/** The modules of the box package: what `box::use()` names, and what a module exports. */
import type { Argument, Expr, Script } from '../../flowr/syntax.js';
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

/** The statements whose names a module exports. One without any tag exports all. */
export function exportedStatements(script: Script): readonly Expr[] {
  const { body, text } = script;
  return hasExportTags(script)
    ? body.filter(({ start }, i) => EXPORT_TAG.test(text.slice(body[i - 1]?.end ?? 0, start)))
    : body;
}
