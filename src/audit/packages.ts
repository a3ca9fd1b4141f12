/** The software: the packages that the code uses, beside those that renv.lock and DESCRIPTION declare. */
import { addTo, stringsOf, withoutPrivate } from '../../lattice/index.js';
import type { CallExpr, Expr } from '../flowr/syntax.js';
import { walk } from '../flowr/walk.js';
import { DEFAULT_PACKAGES, PARTS_OF_R } from '../models/table.js';
import { isCallWith } from '../models/traits.js';
import type { AnalysisRun } from '../program/run.js';
import { lockedPackages } from '../project/layouts/lockfile.js';
import { fieldsOf, textAt } from '../project/layouts/package.js';
import { isLiterate } from '../project/notebooks/dialects.js';
import type { Audit, AuditPackage } from './audit.js';
import { placesOf } from './places.js';

const KNITTERS = ['knitr', 'rmarkdown'];
const PACKAGE_NAME = /^[A-Za-z][A-Za-z\d.]*$/;
const REPOSITORY = /^(?:github::)?([\w-]+\/([\w.-]+))(?:\/([\w./-]+))?(?:[@#].*)?$/;

/** The package that `user/repository/folder@version` installs. */
function onGitHub(text: string): [name: string, repository: string] | undefined {
  const [, repository, name, folder] = REPOSITORY.exec(text.trim()) ?? [];
  if (repository === undefined || name === undefined || /\.(?:gz|tgz|zip)$/.test(text)) return undefined;
  return [folder?.split('/').at(-1) ?? name, repository];
}

interface Description {
  readonly exists: boolean;
  readonly name?: string;
  /** By package, its bound if it has one. */
  readonly bounds: ReadonlyMap<string, string | undefined>;
  readonly remotes: ReadonlyMap<string, string>;
}

function descriptionOf({ workspace }: AnalysisRun): Description {
  const fields = fieldsOf(textAt(workspace, `${workspace.root}/DESCRIPTION`) ?? '');
  const items = (...names: string[]): string[] => names.flatMap((name) => fields.get(name)?.split(',') ?? []);
  const bounds = items('Depends', 'Imports', 'Suggests', 'LinkingTo').flatMap((item) => {
    const [, name, relation, version] = /^\s*([\w.]+)\s*(?:\(\s*([<>=]+)\s*([\d.-]+))?/.exec(item) ?? [];
    const bound = version === undefined || relation === '==' ? version : `${relation ?? ''} ${version}`;
    return name === undefined ? [] : [[name, bound] as const];
  });
  return {
    exists: fields.has('Package') || bounds.length > 0,
    name: fields.get('Package'),
    bounds: new Map(bounds),
    remotes: new Map(items('Remotes').flatMap((item) => [onGitHub(item)].filter((one) => one !== undefined))),
  };
}

interface Mentions {
  readonly uses: Map<string, Expr[]>;
  /** By package, its repository if that is on GitHub. */
  readonly installed: Map<string, string | undefined>;
}

function mentionsOf({ facts, models, workspace }: AnalysisRun): Mentions {
  const { uses, installed }: Mentions = { uses: new Map(), installed: new Map() };
  const textsGiven = ({ args }: CallExpr): readonly string[] => {
    const first = args.find(({ name }) => name === undefined || /^(?:pkgs?|repo|packages?|char)$/.test(name))?.value;
    const shape = first && facts.shapeIfReached(first);
    return stringsOf(shape && withoutPrivate(shape)) ?? [];
  };
  const install = (text: string): void => {
    const [name, repository] = onGitHub(text) ?? [text.replace(/@.*/, ''), undefined];
    installed.set(name, repository ?? installed.get(name));
  };
  for (const script of facts.scripts.filter(({ computed }) => !computed)) {
    const prefixes = new Set<string>();
    walk(script.body, (node) => {
      for (const name of facts.attachments.get(node) ?? [])
        if (models.knowsPackage(name) || !workspace.privateValues.has(name)) addTo(uses, name, node);
      if (isCallWith(node, 'installs packages')) textsGiven(node).forEach(install);
      else if (isCallWith(node, 'loads a package')) for (const name of textsGiven(node)) addTo(uses, name, node);
      else if (node.kind === 'name' && node.namespace !== undefined && !prefixes.has(node.namespace)) {
        prefixes.add(node.namespace);
        addTo(uses, node.namespace, node);
      }
    });
  }
  return { uses, installed };
}

export function softwareOf(run: AnalysisRun): Pick<Audit, 'software' | 'packages'> {
  const { workspace, facts } = run;
  const [locked, description, { uses, installed }] = [lockedPackages(workspace), descriptionOf(run), mentionsOf(run)];
  const manifests = [...(locked.size > 0 ? ['renv.lock'] : []), ...(description.exists ? ['DESCRIPTION'] : [])];
  // A NAMESPACE, a package that attaches others and a notebook use packages without a line of code that says so.
  const implied = new Set([...facts.packages, ...(facts.scripts.some(({ path }) => isLiterate(path)) ? KNITTERS : [])]);
  const needed = new Set(['renv', ...[...locked.values()].flatMap(({ needs }) => needs)]);
  const named = new Set([...uses.keys(), ...installed.keys(), ...description.bounds.keys()]);
  const isIndirect = (name: string): boolean => !named.has(name) && (needed.has(name) || implied.has(name));
  const isListed = (name: string): boolean =>
    PACKAGE_NAME.test(name) && name !== 'R' && name !== description.name && !DEFAULT_PACKAGES.includes(name);

  const describe = (name: string): AuditPackage => {
    const lock = locked.get(name);
    const github = lock ? lock.github : (installed.get(name) ?? description.remotes.get(name));
    const otherSource = lock?.source === 'Repository' ? undefined : lock?.source;
    return {
      name,
      version: lock?.version ?? description.bounds.get(name),
      declared: lock !== undefined || description.bounds.has(name) || (PARTS_OF_R.has(name) && manifests.length > 0),
      usedAt: placesOf(run, uses.get(name) ?? []),
      used: uses.has(name) || implied.has(name),
      source: PARTS_OF_R.has(name) ? 'R' : github === undefined ? otherSource : 'GitHub',
      github,
    };
  };
  const all = [...new Set([...named, ...locked.keys()])].filter(isListed);
  // One from GitHub must be fetched from there, whoever needs it.
  const shown = all.filter((name) => !isIndirect(name) || locked.get(name)?.github !== undefined);
  return {
    software: {
      rVersion: locked.get('R')?.version ?? description.bounds.get('R'),
      manifests: manifests.map((name) => run.displayPath(`${workspace.root}/${name}`)),
      indirectPackages: all.length - shown.length,
    },
    packages: shown
      .sort((a, b) => a.localeCompare(b, 'en'))
      .map((name) => (isIndirect(name) ? { ...describe(name), used: true, indirect: true } : describe(name))),
  };
}
