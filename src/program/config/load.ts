import { type DataFile, fileBytes } from '../../project/data-file.js';
import { decodeText } from '../../project/decode.js';
import { causeOf, InputError } from '../../project/errors.js';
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

/** `origin` is the path as the user knows it. Throws an `InputError`. */
export async function readConfig(file: DataFile, origin: string): Promise<Config> {
  let text: string;
  try {
    text = decodeText(fileBytes(file));
  } catch (error) {
    throw new InputError(`cannot read ${origin}: ${causeOf(error)}`);
  }
  return checkConfig(parseJson(text, origin), origin);
}

/** Where both have a function or a rule, the second wins. */
export function mergeConfigs(first: Config, second: Config): Config {
  const packages = Object.keys({ ...first.models, ...second.models });
  return {
    models: Object.fromEntries(packages.map((name) => [name, { ...first.models?.[name], ...second.models?.[name] }])),
    paramBagConsumers: [...(first.paramBagConsumers ?? []), ...(second.paramBagConsumers ?? [])],
    rules: { ...first.rules, ...second.rules },
  };
}
