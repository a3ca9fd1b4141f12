/** How a call runs other scripts, and whether their code can take its place. */
import { truthOf } from '../../../lattice/index.js';
import type { CallExpr, Expr, Script } from '../../flowr/syntax.js';
import { enclosingFunction } from '../../flowr/walk.js';
import type { FileAccess } from '../../interpreter/facts.js';
import { nameOf } from '../../project/paths.js';
import { isWithheld } from '../../project/privacy/shown-code.js';
import { rowOf } from '../../recognizer/callees.js';
import { argumentFor, type CodeIndex, isIntrinsic } from './code.js';
import type { Launch } from './parts.js';

export const startsScript = ({ access }: FileAccess): boolean => access === 'source' || access === 'run';

export interface Standing {
  /** The call is a whole statement, which runs in the global environment. */
  readonly isStatement: boolean;
  /** The files that the call itself writes are wanted. */
  readonly isWanted: boolean;
}

type Manner = Omit<Launch, 'site' | 'scripts' | 'apart'>;

const AS_WRITTEN: Manner = { mode: 'call', changesFolder: false, home: 'global', autoprints: true };

function sourcing(index: CodeIndex, site: CallExpr, scripts: readonly Script[], { isStatement }: Standing): Manner {
  const given = (...formals: string[]): Expr | undefined => argumentFor(index.facts, site, ...formals);
  const flag = (value: Expr | undefined): boolean | undefined => (value ? truthOf(index.shapeOf(value)) : false);
  const [where, changesFolder] = [given('local', 'envir'), flag(given('chdir'))];
  const isLocal = flag(where);
  if (changesFolder === undefined || site.pipe) return AS_WRITTEN;
  if (where && isLocal === undefined && index.shapeOf(where)?.kind !== 'environment') return AS_WRITTEN;
  const home = where && isLocal === undefined ? where : isLocal ? 'caller' : 'global';
  const autoprints = flag(given('print.eval') ?? given('echo')) !== false;
  const manner = { changesFolder, home, autoprints, file: given('file') } as const;
  if (isStatement && scripts.length === 1 && typeof home === 'string') return { ...manner, mode: 'splice' };
  const areDistinct = new Set(scripts.map(({ path }) => nameOf(path))).size === scripts.length;
  return areDistinct && manner.file && !autoprints ? { ...manner, mode: 'embed' } : AS_WRITTEN;
}

function mannerOf(index: CodeIndex, site: Expr, scripts: readonly Script[], standing: Standing): Manner {
  const spliced = { ...AS_WRITTEN, mode: 'splice' } as const;
  const intrinsic = rowOf(index.facts, site)?.model.intrinsic;
  if (site.kind === 'call' && intrinsic === 'source') return sourcing(index, site, scripts, standing);
  if (!standing.isStatement || standing.isWanted || enclosingFunction(site)) return AS_WRITTEN;
  if (site.kind !== 'call') return spliced;
  const call = index.callAt(site);
  // `lapply(files, source)`
  if (isIntrinsic(call, 'source')) return site.args.length === 2 ? { ...spliced, autoprints: false } : AS_WRITTEN;
  if (intrinsic === 'knit') return argumentFor(index.facts, site, 'params', 'envir') ? AS_WRITTEN : spliced;
  return scripts.length === 1 && index.accessesOf(site).every(({ access }) => access === 'run') ? spliced : AS_WRITTEN;
}

export function launchAt(
  index: CodeIndex,
  scriptsByPath: ReadonlyMap<string, Script>,
  site: Expr,
  standing: Standing,
): Launch | undefined {
  const starts = index.accessesOf(site).filter(startsScript);
  if (starts.length === 0) return undefined;
  const found = starts.map(({ location }) => scriptsByPath.get(location?.path ?? ''));
  const scripts = [...new Set(found.filter((script) => script !== undefined))];
  const isShown = found.every((script) => script && !isWithheld(script));
  const manner = isShown ? mannerOf(index, site, scripts, standing) : AS_WRITTEN;
  return { ...manner, site, scripts, apart: starts.some(({ access }) => access === 'run') };
}
