import { type DataFile, fileBytes } from '../../project/data-file.js';
import type { DeclaredColumns, DeclaredData } from '../../project/declared-data.js';
import { decodeText } from '../../project/decode.js';
import { causeOf, InputError } from '../../project/errors.js';
import { jsoncParser } from '../../project/libraries.js';
import type { Config } from './config.js';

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
    const line = offset === undefined ? '' : `:${text.slice(0, Number(offset)).split('\n').length}`;
    const cause = causeOf(error).replace(/ in JSON at position.*/, '');
    throw new InputError(`${origin}${line}: this is not valid JSON: ${cause.replace(/\s+/g, ' ')}`);
  }
}

/** `JSON.parse` moves names such as `2019` to the front of their object. */
function inWrittenOrder(data: DeclaredData, text: string): DeclaredData {
  const { findNodeAtLocation, getNodeValue, parseTree } = jsoncParser();
  const tree = parseTree(text);
  const files = Object.entries(data).map(([path, file]) => {
    const node = tree && findNodeAtLocation(tree, ['data', path, 'columns']);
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
  const config = await checkConfig(parseJson(text, origin), origin);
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
