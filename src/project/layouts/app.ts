/** The files of a Shiny app, in the order in which `runApp()` loads them. */
import { lookAheadAtAll } from '../../flowr/look-ahead.js';
import type { Script } from '../../flowr/syntax.js';
import { folded, nameOf, parentOf } from '../paths.js';
import type { Workspace } from '../workspace.js';
import { filesIn } from './folder.js';
import { packageAround } from './package.js';

export interface App {
  readonly folder: string;
  readonly scripts: readonly string[];
  /** The script whose value is the server function. */
  readonly server: string | undefined;
}

const APP_FILE = /^(app|ui|server|global)\.r$/i;
const SHOWS_SHINY = /\bshiny|\binput\s*,\s*output\b/i;

/** The app of which the script is `app.R`, `ui.R`, `server.R` or `global.R`. */
export function appOf(workspace: Workspace, script: Script): App | undefined {
  if (!APP_FILE.test(nameOf(script.path))) return undefined;
  lookAheadAtAll(script);
  const folder = parentOf(script.path);
  const names = filesIn(workspace, script, folder);
  const named = (...wanted: string[]): string[] =>
    wanted.flatMap((one) => names.filter((name) => folded(name) === one).map((name) => `${folder}/${name}`));
  const [server] = named('server.r');
  // Shiny prefers server.R. Where app.R is there too, it mostly sources the others itself.
  const main = folded(nameOf(script.path)) === 'app.r' ? script.path : server;
  if (main === undefined || !SHOWS_SHINY.test(workspace.script(main)?.text ?? '')) return undefined;
  const helpers = filesIn(workspace, script, `${folder}/R`).filter((name) => /\.r$/i.test(name));
  const isOff = helpers.some((name) => folded(name) === '_disable_autoload.r');
  const isPackage = packageAround(workspace, folder)?.folder === folder && /load_all|::/.test(script.text);
  const shared = isOff || isPackage ? [] : helpers.map((name) => `${folder}/R/${name}`);
  if (main !== server) return { folder, scripts: [...shared, main], server: undefined };
  return { folder, scripts: [...named('global.r'), ...shared, ...named('ui.r'), server], server };
}
