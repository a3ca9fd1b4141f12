/** A folder that is an R package, or is laid out as one: its DESCRIPTION, its NAMESPACE and the files of R/. */
import { cached } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { calleeName, nameOrString, walk } from '../../flowr/walk.js';
import { fileBytes, fileSize } from '../data-file.js';
import { decodeText, normalizeText } from '../decode.js';
import { attempt } from '../file-tree.js';
import { isInside, nameOf, parentOf } from '../paths.js';
import type { Problem, Workspace } from '../workspace.js';

const MAX_MANIFEST_BYTES = 1024 * 1024;
/** Each takes a place on the search path. */
const MAX_IMPORTS = 1000;

/** All exports of a package but `names`, or just those. */
export interface Import {
  readonly from: string;
  readonly names: readonly string[];
  readonly includes: boolean;
}

export interface Namespace {
  readonly imports: readonly Import[];
  /** With the S3 methods. `undefined`: a pattern decides, so any name may be exported. */
  readonly exports: ReadonlySet<string> | undefined;
}

export interface OwnPackage {
  readonly name: string;
  readonly folder: string;
  readonly depends: readonly string[];
  /** The files of R/ in the order in which they are loaded, if DESCRIPTION gives one. */
  readonly collate: readonly string[];
  /** Its data sets are visible without `data()`. */
  readonly lazyData: boolean;
  /** Absent without a NAMESPACE file. */
  readonly namespace: Namespace | undefined;
}

export function textAt(workspace: Workspace, path: string, limit = MAX_MANIFEST_BYTES): string | undefined {
  if (!workspace.holds(path)) return undefined;
  const file = workspace.dataFile(path);
  return attempt(() => (fileSize(file) > limit ? undefined : normalizeText(decodeText(fileBytes(file)))));
}

/** Why `textAt` gives nothing for a file that is there. */
export const unreadCause = (limit = MAX_MANIFEST_BYTES): string =>
  `the file is unreadable or larger than ${limit / 2 ** 20} MiB`;

/** A field of a Debian control file goes on over the indented lines below it. */
export function fieldsOf(text: string): Map<string, string> {
  const lines = text.split(/\n(?![ \t])/).map((line) => /^([\w@./-]+):([^]*)/.exec(line));
  return new Map(lines.flatMap((match) => (match ? [[match[1] ?? '', match[2]?.trim() ?? '']] : [])));
}

function namesIn(code: readonly (Expr | undefined)[]): string[] {
  const names: string[] = [];
  for (const pending = code.toReversed(); pending.length > 0;) {
    const node = pending.pop();
    if (node?.kind === 'call') for (const { value } of node.args.toReversed()) pending.push(value);
    else names.push(...[nameOrString(node) ?? []].flat());
  }
  return names;
}

/** roxygen2 writes a directive for each name. */
function addImport(imports: (Import & { names: string[] })[], from: string, names: string[]): void {
  const last = imports.at(-1);
  if (last?.includes && last.from === from) for (const name of names) last.names.push(name);
  else imports.push({ from, names, includes: true });
}

function namespaceOf(directives: readonly Expr[]): Namespace {
  const imports: (Import & { names: string[] })[] = [];
  let exports: Set<string> | undefined = new Set<string>();
  walk(directives, (node) => {
    if (node.kind !== 'call') return true;
    const names = namesIn(node.args.map(({ name, value }) => (name === 'except' ? undefined : value)));
    const [first = '', ...others] = names;
    const except = namesIn([node.args.find(({ name }) => name === 'except')?.value]);
    const directive = calleeName(node);
    if (directive === 'import') for (const from of names) imports.push({ from, names: except, includes: false });
    else if (directive === 'importFrom') addImport(imports, first, others);
    else if (directive === 'exportPattern') exports = undefined;
    else if (directive === 'S3method') exports?.add(names.slice(-2).join('.'));
    else if (directive?.startsWith('export')) for (const name of names) exports?.add(name);
    return false;
  });
  return { imports, exports };
}

/** A text says why the file cannot be used. */
function readNamespace(workspace: Workspace, file: string): Namespace | string | undefined {
  const text = textAt(workspace, file);
  if (text === undefined) return workspace.holds(file) ? unreadCause() : undefined;
  const directives = workspace.parseComputed(text)?.body;
  if (!directives) return 'the file has a syntax error';
  const namespace = namespaceOf(directives);
  return namespace.imports.length > MAX_IMPORTS ? `the file imports more than ${MAX_IMPORTS} times` : namespace;
}

function readPackage(workspace: Workspace, folder: string): OwnPackage | undefined {
  const fields = fieldsOf(textAt(workspace, `${folder}/DESCRIPTION`) ?? '');
  const name = fields.get('Package');
  // An installed package has no source.
  if (!name || fields.has('Built')) return undefined;
  const depends = (fields.get('Depends') ?? '').split(',').flatMap((part) => /[\w.]+/.exec(part)?.[0] ?? []);
  const collated = (fields.get('Collate') ?? fields.get('Collate.unix') ?? '').matchAll(/'([^']+)'|"([^"]+)"|(\S+)/g);
  const namespace = readNamespace(workspace, `${folder}/NAMESPACE`);
  return {
    name,
    folder,
    depends: depends.filter((other) => other !== 'R'),
    collate: [...collated].map(([, single, double, bare]) => single ?? double ?? bare ?? ''),
    lazyData: /^(true|yes)$/i.test(fields.get('LazyData') ?? ''),
    namespace: typeof namespace === 'string' ? { imports: [], exports: undefined } : namespace,
  };
}

/** Of the DESCRIPTION and NAMESPACE at the root. */
export function packageProblems(workspace: Workspace): Problem[] {
  const [description, file] = [`${workspace.root}/DESCRIPTION`, `${workspace.root}/NAMESPACE`];
  if (!workspace.holds(description)) return [];
  if (textAt(workspace, description) === undefined)
    return [{ file: description, severity: 'warning', message: `${unreadCause()}, so it is ignored` }];
  const cause = readNamespace(workspace, file);
  if (typeof cause !== 'string') return [];
  return [{ file, severity: 'warning', message: `${cause}, so the package's imports and exports are unknown` }];
}

const packagesOf = cached((_workspace: Workspace) => new Map<string, OwnPackage | undefined>());

/** The package that a folder of the project is, or lies in. */
export function packageAround(workspace: Workspace, folder: string): OwnPackage | undefined {
  const known = packagesOf(workspace);
  if (!known.has(folder)) {
    const above = parentOf(folder);
    const outer = (): OwnPackage | undefined => (above === folder ? undefined : packageAround(workspace, above));
    known.set(folder, isInside(folder, workspace.root) ? (readPackage(workspace, folder) ?? outer()) : undefined);
  }
  return known.get(folder);
}

/** R ignores the files of R/ whose names start with anything but a letter or a digit. */
export const isCodeFile = (name: string): boolean => /^[A-Za-z\d].*\.[RrSsq]$/.test(name);

/** The package of whose namespace a file is a part. Without a NAMESPACE, R/ often holds scripts that are run one by one. */
export function packageOfCode(workspace: Workspace, path: string): OwnPackage | undefined {
  const folder = parentOf(path);
  const own = nameOf(folder) === 'R' && isCodeFile(nameOf(path)) ? packageAround(workspace, folder) : undefined;
  return own?.namespace && own.folder === parentOf(folder) ? own : undefined;
}

/** The project's package of that name, for code in this script. */
export function packageNamed(workspace: Workspace, script: string, name: string): OwnPackage | undefined {
  const candidates = [parentOf(script), workspace.root, `${workspace.root}/${name}`];
  return candidates.map((folder) => packageAround(workspace, folder)).find((own) => own?.name === name);
}
