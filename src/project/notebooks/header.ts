/** The YAML header of a notebook, and Quarto's keys wherever they stand. */
import type { Node } from 'yaml';
import { type Piece, quoted } from './code-text.js';
import type { Excerpt } from './dialects.js';
import { type Header, type ParseCode, SWITCHES } from './notebook.js';
import { codeFor, entriesOf, flagOf, parseYaml, textOf, valueAt } from './yaml.js';

/** It may stand after blank lines. */
export function frontMatter(document: string): Excerpt | undefined {
  const match = /^(\s*---[ \t]*\n)([^]*?\n)(?:---|\.\.\.)[ \t]*(?:\n|$)/.exec(document);
  return match ? { at: (match[1] as string).length, text: match[2] as string } : undefined;
}

/** Which format is rendered is not known, so a key on which the formats differ is open. */
export function executeOptions(root: Node | undefined): Header['execute'] {
  const execute = valueAt(root, 'execute');
  if ((flagOf(execute) ?? flagOf(valueAt(execute, 'enabled'))) === false) return { eval: false };
  const formats = entriesOf(valueAt(root, 'format')).map(({ value }) => value);
  const entries = SWITCHES.flatMap((name) => {
    const within = (node: Node | undefined): Node | undefined =>
      valueAt(node, 'knitr', 'opts_chunk', name) ?? valueAt(node, 'execute', name) ?? valueAt(node, name);
    const general = within(root);
    const nodes = formats.length > 0 ? formats.map((format) => within(format) ?? general) : [general];
    const [flag, ...others] = new Set(nodes.map(flagOf));
    return nodes.some(Boolean) ? [[name, flag !== undefined && others.length === 0 ? flag : 'open'] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** `params <- list(…)`, with each name and value where the header has it. */
function paramsStatement(root: Node | undefined, source: Excerpt, parse: ParseCode): Piece[] {
  const params = entriesOf(root).find(({ name }) => name === 'params');
  const entries = entriesOf(params?.value);
  if (!params || entries.length === 0) return [];
  const placeOf = ({ range }: Node): number => source.at + (range?.[0] ?? 0);
  const members = entries.flatMap(({ name, key, value }, i) => {
    // A parameter with an input control is a map, with its default under `value`.
    const given = entriesOf(value).length > 0 ? valueAt(value, 'value') : value;
    const { at, code } = given ? codeFor(given, source, parse) : { at: placeOf(key), code: 'NULL' };
    const isSimple = parse(`list(${name}=1)`).length > 0 && /^[\w.]+$/.test(name);
    return [
      { at: placeOf(key), code: `${isSimple ? name : quoted(name)}=` },
      { at, code: code + (i < entries.length - 1 ? ',' : ');') },
    ];
  });
  return [{ at: placeOf(params.key), code: 'params<-list(' }, ...members];
}

export const NO_HEADER: Header = { execute: {}, startsBook: false };
const KEYS_THAT_MATTER = /\b(?:params|execute|eval|error|knit_root_dir|site)["']?\s*:/;

export interface HeaderReading {
  readonly header: Header;
  readonly params: readonly Piece[];
  /** Where it is no valid YAML. */
  readonly errorAt?: number;
}

export function readHeader(source: Excerpt | undefined, parse: ParseCode): HeaderReading {
  if (!source || !KEYS_THAT_MATTER.test(source.text)) return { header: NO_HEADER, params: [] };
  const { root, errorAt } = parseYaml(source.text);
  const header = {
    execute: executeOptions(root),
    rootDirectory: textOf(valueAt(root, 'knit_root_dir')),
    startsBook: textOf(valueAt(root, 'site'))?.includes('bookdown') ?? false,
  };
  return {
    header,
    params: paramsStatement(root, source, parse),
    errorAt: errorAt === undefined ? undefined : source.at + errorAt,
  };
}
