/** The options of the library and the plug-in, and their checks. */
import { fromPublic, type PublicShape, type Shape } from '../../lattice/index.js';
import type { UserModels } from '../program/config/config.js';
import { checkConfig } from '../program/config/load.js';
import type { RunOptions } from '../program/index.js';
import type { DeclaredData } from '../project/declared-data.js';

export interface AnalyzeOptions extends Pick<
  RunOptions,
  'cwd' | 'root' | 'workdir' | 'readData' | 'replaceData' | 'onProgress'
> {
  /** The configuration file. Default: shapeflow.config.json at the root, if it is there. `false`: none. */
  readonly config?: string | false;
  /** What the functions of your own packages do, on top of the configuration file's. */
  readonly models?: UserModels;
  /** Functions, as `name` or `package::name`, whose parameter bag counts as data. */
  readonly paramBagConsumers?: readonly string[];
  /** The columns of data files, on top of the configuration file's. */
  readonly data?: DeclaredData;
  /** The variables that every entry script starts with. */
  readonly globals?: Readonly<Record<string, PublicShape>>;
}

const ORIGIN = 'the options';

async function checkedGlobals(globals: unknown): Promise<Map<string, Shape>> {
  const { validateGlobals } = await import('../program/config/validate.js');
  return new Map(Object.entries(validateGlobals(globals, ORIGIN)).map(([name, shape]) => [name, fromPublic(shape)]));
}

/** Rejects with an `InputError`. */
export async function toRunOptions(options: AnalyzeOptions): Promise<RunOptions> {
  const { config: configFile, models, paramBagConsumers, data, globals, ...rest } = options;
  return {
    ...rest,
    configFile,
    config: (models ?? paramBagConsumers ?? data) && (await checkConfig({ models, paramBagConsumers, data }, ORIGIN)),
    globals: globals === undefined ? undefined : await checkedGlobals(globals),
  };
}
