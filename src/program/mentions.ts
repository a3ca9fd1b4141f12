/** What a script's text says of other files, before anything is interpreted. It only steers the run order. */
import { addTo, cached } from '../../lattice/index.js';
import type { CallExpr, Expr, Script } from '../flowr/syntax.js';
import { argumentValues, calleeName, isCallTo, walk } from '../flowr/walk.js';
import type { LibraryFunction } from '../models/model.js';
import type { ModelTable } from '../models/table.js';
import { isCallWith } from '../models/traits.js';
import { folded, hasStem, isPattern, isScriptName, nameOf, UNKNOWN_PART, withSlashes } from '../project/paths.js';
import { PLAN_MENTIONS } from './layout-mentions.js';

export interface Mentions {
  /** The endings of the paths of scripts that it sources or starts. */
  readonly runs: ReadonlySet<string>;
  /** It runs scripts whose names it computes. */
  readonly runsUnnamed: boolean;
  /** The scripts among `runs` that each top-level `if` names. */
  readonly switched: ReadonlyMap<Expr, readonly string[]>;
  /** It starts R on a script, in another process. */
  readonly startsR: boolean;
  /** Base names in lower case, which may be partly known. */
  readonly reads: ReadonlySet<string>;
  readonly writes: ReadonlySet<string>;
}

const FILE_NAME = /^[^\n]*[\p{L}\d)…]\.[a-z]\w{0,7}$/iu;
const R_COMMAND = /\bRscript\b|\bR (?:CMD|-)|\.[Rr]$/;
const SCRIPT_IN_COMMAND = /(?<![^\s"'])[^\s"']+\.(?:r|rmd|qmd|rnw)(?![\w.])/gi;

/** Evaluating a file's code, in this process or another. */
function runsCode({ model, signature }: LibraryFunction): boolean {
  const effects = model.effects ?? [];
  const takesFile = effects.includes('file') || signature.names.includes('file');
  return effects.includes('process') || (takesFile && effects.includes('eval'));
}

/** The name of a file that the call puts together, where more than its extension is spelt out. */
function patternIn(node: Expr): string | undefined {
  if (!isCallTo(node, 'paste0', 'str_c', 'sprintf', 'glue', 'str_glue')) return undefined;
  const parts = node.args.map(({ value }) => (value?.kind === 'literal' ? String(value.value) : UNKNOWN_PART));
  const text = calleeName(node) === 'sprintf' ? (parts[0] ?? '') : parts.join('');
  const name = nameOf(withSlashes(text.replace(/%[\d.]*[sdif]|\{[^{}]*\}/g, UNKNOWN_PART)));
  return isPattern(name) && hasStem(name) ? name : undefined;
}

export const mentionsOf = cached(findMentions);

function findMentions(script: Script, models: ModelTable): Mentions {
  const [runs, reads, writes] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const fileNamesIn = new Map<string, readonly string[]>();
  const scriptNames: string[] = [];
  const found = { runsUnnamed: false, startsR: false };
  const switched = new Map<Expr, string[]>();

  /** The strings in a path expression, through variables that were given a file name. */
  const stringsIn = (roots: readonly Expr[]): string[] => {
    const texts: string[] = [];
    walk(roots, (node) => {
      if (node.kind === 'literal' && typeof node.value === 'string') texts.push(withSlashes(node.value));
      const pattern = patternIn(node);
      if (pattern !== undefined && FILE_NAME.test(pattern) && !isScriptName(pattern)) texts.push(pattern);
      if (node.kind === 'name') texts.push(...(fileNamesIn.get(node.name) ?? []));
      return node.kind === 'call' && node.form === 'call' && !node.pipe;
    });
    return texts;
  };

  const visitCall = (call: CallExpr): void => {
    const row = models.spelledBy(call);
    if (!row) return;
    const values = argumentValues(call);
    const effects = row.model.effects ?? [];
    const ofPlan = row.model.intrinsic && PLAN_MENTIONS[row.model.intrinsic];
    if (ofPlan) {
      const inputs = ofPlan.writes ? stringsIn(values).filter((text) => FILE_NAME.test(text)) : [];
      for (const name of [ofPlan.reads ?? [], inputs.map((file) => folded(nameOf(file)))].flat()) reads.add(name);
      if (ofPlan.writes) writes.add(ofPlan.writes);
      if (ofPlan.runs) runs.add(ofPlan.runs);
      found.runsUnnamed ||= ofPlan.runsUnnamed === true;
    } else if (runsCode(row)) {
      const texts = stringsIn(values);
      const whole = effects.includes('process') ? [] : texts.filter(isScriptName);
      const named = whole.length > 0 ? whole : texts.flatMap((text) => text.match(SCRIPT_IN_COMMAND) ?? []);
      for (const name of named) runs.add(name);
      const computed = values.some((value) => value.kind !== 'literal');
      const startsR = !effects.includes('process') || texts.some((text) => R_COMMAND.test(text));
      found.startsR ||= startsR && effects.includes('process');
      found.runsUnnamed ||= computed && startsR && !named.some((name) => FILE_NAME.test(name));
    } else if (effects.includes('writes') || effects.includes('reads')) {
      const files = stringsIn(values).filter((text) => FILE_NAME.test(text));
      for (const file of files) (effects.includes('writes') ? writes : reads).add(folded(nameOf(file)));
    } else if (values.some((value) => value.kind === 'name' && isRunner(value.name))) {
      found.runsUnnamed = true;
    }
  };
  const isRunner = (name: string): boolean => {
    const row = models.resolve(name);
    return row !== undefined && runsCode(row) && !row.model.effects?.includes('process');
  };

  walk(script.body, (node) => {
    if (node.kind === 'literal' && typeof node.value === 'string' && isScriptName(node.value)) {
      scriptNames.push(withSlashes(node.value));
    } else if (node.kind === 'assign' && node.target.kind === 'name') {
      const loads = node.value.kind === 'call' && models.spelledBy(node.value)?.model.effects?.includes('reads');
      const names = loads ? [] : stringsIn([node.value]).filter((text) => FILE_NAME.test(text) || R_COMMAND.test(text));
      fileNamesIn.set(node.target.name, [...new Set(names)].slice(0, 100));
    } else if (node.kind === 'call' && node.form === 'call') {
      visitCall(node);
    }
  });
  if (found.runsUnnamed) for (const name of scriptNames) runs.add(name);
  for (const statement of runs.size > 0 ? script.body.filter(({ kind }) => kind === 'if') : []) {
    walk(statement, (node) => {
      const text = node.kind === 'literal' && typeof node.value === 'string' ? withSlashes(node.value) : '';
      const names = runs.has(text) ? [text] : (text.match(SCRIPT_IN_COMMAND) ?? []);
      const isMessage = isCallWith(node, 'shows its text');
      for (const name of names) if (runs.has(name)) addTo(switched, statement, name);
      return node.kind !== 'function' && !isMessage;
    });
  }
  return { runs, switched, reads, writes, ...found };
}
