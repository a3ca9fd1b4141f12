/** The `env` of `dt[...]`, which puts other code in place of names. */
import { type Constant, isAmong, type Names, NULL, type Shape, unknown, valuesOf } from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { isCallTo, nameOrString, sourceText, startOf, walk } from '../../../flowr/walk.js';
import type { Arg, Call, Code } from '../../call.js';
import { namesOf } from '../../shared/items.js';
import { allKnown } from '../../shared/text.js';

const symbol = (name: string): string | undefined => (/^[^`\\\n]+$/.test(name) ? `\`${name}\`` : undefined);

function literal(value: Constant): string {
  if (typeof value === 'string') return JSON.stringify(value);
  return typeof value === 'boolean' ? String(value).toUpperCase() : String(value).replace('Infinity', 'Inf');
}

function callText(
  callee: string,
  items: readonly (string | undefined)[],
  names: Names | undefined,
): string | undefined {
  const args = allKnown(
    items.map((item, at) => {
      const name = names?.[at];
      return name ? item && symbol(name)?.concat(' = ', item) : item;
    }),
  );
  return args && names && `${callee}(${args.join(', ')})`;
}

const isAsIs = (value: Shape): boolean | undefined => value.kind === 'vector' && value.classes?.includes('AsIs');

/** The code that a value stands for. Unless it is taken as it is, a string is a name, and a list a call of `list`. */
function codeText(call: Call, value: Shape, asIs: boolean): string | undefined {
  const quoted = value.kind === 'formula' ? undefined : call.codeOf(value);
  if (quoted)
    return isCallTo(quoted.expr, ':=') || quoted.expr.kind !== 'call' || quoted.expr.form !== 'operator'
      ? sourceText(quoted.expr)
      : `(${sourceText(quoted.expr)})`;
  if (value.kind === 'null') return 'NULL';
  const kept = asIs || isAsIs(value);
  if (value.kind === 'list' && value.fields.exact && kept === false) {
    const { entries } = value.fields;
    return callText(
      'list',
      entries.map(({ shape }) => codeText(call, shape, false)),
      entries.map(({ name }) => name),
    );
  }
  const values = value.kind === 'vector' && kept !== undefined ? valuesOf(value) : undefined;
  const [first] = values ?? [];
  if (!values || first === undefined) return undefined;
  if (typeof first === 'string' && !kept) return values.length === 1 ? symbol(first) : undefined;
  return values.length === 1 ? literal(first) : callText('c', values.map(literal), namesOf(value));
}

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string | undefined;
}

/** Where the names stand in the code, as variables, functions, members or the names of arguments. */
function editsOf(root: Expr, texts: ReadonlyMap<string, string | undefined>): Edit[] {
  const edits: Edit[] = [];
  walk(root, (node) => {
    const isMember = node.parent?.kind === 'call' && node.parent.form === 'member' && node.kind === 'literal';
    const word = node.kind === 'name' || isMember ? nameOrString(node) : undefined;
    if (word !== undefined && texts.has(word)) edits.push({ start: node.start, end: node.end, text: texts.get(word) });
    // A formal keeps its name while its uses change.
    if (node.kind === 'function' && node.parameters.some(({ name }) => texts.has(name.name)))
      edits.push({ start: node.start, end: node.end, text: undefined });
    for (const { name, value } of node.kind === 'call' ? node.args : []) {
      if (name === undefined || !value || !texts.has(name)) continue;
      const end = startOf(value);
      const written = /([`'"]?)([^\s,(`'"[]+)\1\s*=\s*$/.exec(node.script.text.slice(node.start, end));
      const text = written?.[2] === name ? texts.get(name)?.concat(' = ') : undefined;
      edits.push({ start: end - (written?.[0].length ?? 0), end, text });
    }
  });
  return edits.sort((a, b) => b.start - a.start);
}

function substituted(call: Call, code: Code, texts: ReadonlyMap<string, string | undefined>): Code | undefined {
  const edits = editsOf(code.expr, texts);
  if (edits.length === 0) return code;
  let text = sourceText(code.expr);
  const offset = code.expr.end - text.length;
  for (const edit of edits) {
    if (edit.text === undefined) return undefined;
    text = text.slice(0, edit.start - offset) + edit.text + text.slice(edit.end - offset);
  }
  const parsed = call.parse(text);
  return parsed && { ...code, expr: parsed.expr };
}

/** The arguments once `env` has been applied; `undefined` unless all that it puts into them is known. */
export function withSubstitutions(call: Call, args: readonly (Arg | undefined)[]): (Arg | undefined)[] | undefined {
  const env = call.shape('env', NULL);
  if (env.kind === 'null') return [...args];
  const asIs = env.kind === 'object' && isAmong(env.classes, 'AsIs');
  const members = env.kind === 'list' || asIs ? env.fields : undefined;
  if (!members?.exact) return undefined;
  const texts = new Map(members.entries.map(({ name, shape }) => [name, codeText(call, shape, asIs)]));
  const codes = args.map((arg) => arg?.code && substituted(call, arg.code, texts));
  if (args.some((arg, at) => arg && !codes[at])) return undefined;
  return codes.map((code) => code && { code, shape: unknown('code that `env` has put together') });
}
