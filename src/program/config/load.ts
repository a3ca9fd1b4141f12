import type { Node } from 'jsonc-parser';
import { type DataFile, fileBytes } from '../../project/data-file.js';
import type { DeclaredColumns, DeclaredData } from '../../project/declared-data.js';
import { decodeText, lineAt } from '../../project/decode.js';
import { causeOf, InputError } from '../../project/errors.js';
import { jsoncParser } from '../../project/libraries.js';
import type { Config } from './config.js';

/** The validator and the second parser recurse. */
const MAX_DEPTH = 100;

/** The validator is large, and most runs have no configuration. */
export async function checkConfig(candidate: unknown, origin: string): Promise<Config> {
  const { validateConfig } = await import('./validate.js');
  return validateConfig(candidate, origin);
}

function parseJson(text: string, origin: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const offset = /at position (\d+)/.exec(causeOf(error))?.[1];
    const line = offset === undefined ? '' : `:${lineAt(text, Number(offset))}`;
    const cause = causeOf(error).replace(/ in JSON at position.*/, '');
    throw new InputError(`${origin}${line}: this is not valid JSON: ${cause.replace(/\s+/g, ' ')}`);
  }
}

function checkDepth(json: string, origin: string): void {
  let depth = 0;
  for (const { 0: token, index } of json.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]/g)) {
    depth += Number('[{'.includes(token)) - Number(']}'.includes(token));
    if (depth > MAX_DEPTH)
      throw new InputError(`${origin}:${lineAt(json, index)}: this nests deeper than ${MAX_DEPTH} levels`);
  }
}

/** Of a repeated name the last counts, as it does for `JSON.parse`. */
const membersOf = (node: Node | undefined): Map<unknown, Node | undefined> =>
  new Map(node?.children?.map(({ children: [name, value] = [] }) => [name?.value, value]));

/** `JSON.parse` moves names such as `2019` to the front of their object. */
function inWrittenOrder(data: DeclaredData, text: string): DeclaredData {
  const { getNodeValue, parseTree } = jsoncParser();
  const written = membersOf(membersOf(parseTree(text)).get('data'));
  const files = Object.entries(data).map(([path, file]) => {
    const node = membersOf(written.get(path)).get('columns');
    const pairs = node?.children?.map(({ children = [] }) => children.map<unknown>(getNodeValue));
    return [path, pairs ? { columns: [...new Map(pairs as unknown as DeclaredColumns)] } : file] as const;
  });
  return Object.fromEntries(files);
}

/** `origin` is the path as the user knows it. Throws an `InputError`. */
export async function readConfig(file: DataFile, origin: string): Promise<Config> {
  let text: string;
  try {
    text = decodeText(fileBytes(file));
  } catch (error) {
    throw new InputError(`cannot read ${origin}: ${causeOf(error)}`);
  }
  const candidate = parseJson(text, origin);
  checkDepth(text, origin);
  const config = await checkConfig(candidate, origin);
  return config.data ? { ...config, data: inWrittenOrder(config.data, text) } : config;
}

/** Where both have a function or a rule, the second wins. */
export function mergeConfigs(first: Config, second: Config): Config {
  const packages = Object.keys({ ...first.models, ...second.models });
  return {
    models: Object.fromEntries(packages.map((name) => [name, { ...first.models?.[name], ...second.models?.[name] }])),
    paramBagConsumers: [...(first.paramBagConsumers ?? []), ...(second.paramBagConsumers ?? [])],
    data: { ...first.data, ...second.data },
    rules: { ...first.rules, ...second.rules },
  };
}
