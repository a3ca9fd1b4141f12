/** What comes from outside the scripts: data files and packages. */
import { cached, groupBy, ROWS } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import type { RawInput, Trace } from '../../interpreter/trace.js';
import type { Part } from '../../lineage/part.js';
import { absolutePath, nameOf, withSlashes } from '../../project/paths.js';
import type { Reading } from '../files.js';
import type { Upgrade } from '../packages.js';
import type { Version } from '../version.js';
import { differing, doubted, type Form, type Graph, type Vertex } from './vertex.js';

const shownPath = ({ version: { run } }: Graph, path: string): string =>
  run.displayPath(absolutePath(run.workspace.root, path));

/** For files that only may be read. */
export const differingFiles = (graph: Graph, node: Expr, reason: string, paths: () => readonly string[]): Vertex[] =>
  doubted(graph, { node, reason }, () =>
    paths().map((path) =>
      differing(graph, { kind: 'data', message: `\`${shownPath(graph, path)}\` differs`, at: node }),
    ),
  );

export const filesNamedBy = (graph: Graph, node: Expr, texts: readonly string[]): Vertex[] =>
  differingFiles(graph, node, 'the code names that file, and it is not seen what it does with it', () =>
    texts.flatMap((text) => graph.files.differingNamed(text)),
  );

export interface WrittenFile {
  readonly path: string;
  readonly contents: Trace;
  readonly node: Expr;
}

export const writtenFilesOf = cached((version: Version): WrittenFile[] =>
  version.run
    .makings()
    .flatMap(({ files, node }) =>
      [...files].map(([{ location }, contents]) => ({ path: location?.path ?? '', contents, node })),
    ),
);

const writtenByName = cached((version: Version) => groupBy(writtenFilesOf(version), ({ path }) => nameOf(path)));

/** A function without a model may read the folders that its strings name, and the files that scripts write. */
export const filesReachedBy = (graph: Graph, node: Expr, texts: readonly string[]): Vertex[] => {
  const reason = 'a function without a model may read that file';
  const written = texts.flatMap((text) =>
    text ? (writtenByName(graph.version).get(nameOf(withSlashes(text))) ?? []) : [],
  );
  return [
    ...differingFiles(graph, node, reason, () => texts.flatMap((text) => graph.files.differingWithin(text))),
    ...doubted(graph, { node, reason }, () => written.map(({ contents }) => graph.vertexOf(contents))),
  ];
};

/** The call is of one of the `homes`, or perhaps of one of the `others`. */
export function upgradesOf(
  graph: Graph,
  node: Expr,
  homes: readonly string[],
  others: readonly string[] = [],
): Vertex[] {
  const { packages } = graph;
  if (packages.upgrades.size === 0) return [];
  const vertexOf = (upgrade: Upgrade): Vertex => {
    const message = `the version of ${upgrade.name} goes from ${upgrade.from} to ${upgrade.to}`;
    return differing(graph, { kind: 'package', message, at: packages.placeOf(upgrade) });
  };
  const own = (names: readonly string[]): Upgrade[] => names.flatMap((name) => packages.upgradeOf(name) ?? []);
  const perhaps = new Set([...own(others), ...[...homes, ...others].flatMap((name) => packages.upgradesBehind(name))]);
  return [
    ...own(homes).map(vertexOf),
    ...doubted(graph, { node, reason: 'this call may use that package' }, () => [...perhaps].map(vertexOf)),
  ];
}

function readingOf({ object }: RawInput, { key }: Part): Reading {
  if (object !== undefined) return 'all';
  return typeof key === 'string' ? { column: key } : key === ROWS ? 'rows' : 'all';
}

function differencesIn(graph: Graph, input: RawInput, part: Part, path: string): Vertex[] {
  const { files, version } = graph;
  const { node, shape } = input;
  const difference = files.differenceIn(version, path, readingOf(input, part), node, shape);
  const message = difference?.words.join(`\`${shownPath(graph, path)}\``) ?? '';
  const doubt = difference?.isSure
    ? undefined
    : { node, reason: 'it is not known whether what is read of that file differs' };
  return [
    ...(difference && (!doubt || graph.hasDoubts)
      ? [differing(graph, { kind: 'data', message, at: node }, doubt)]
      : []),
    ...differingFiles(graph, node, 'that file is read with this one', () =>
      files.companionsOf(path).filter(files.differs),
    ),
    ...differingFiles(graph, node, 'that program may make the file that is read here', () =>
      files.differingMakersOf(path),
    ),
  ];
}

export function formOfInput(graph: Graph, input: RawInput, part: Part): Form {
  const { version, files } = graph;
  const { file, node, object } = input;
  const labelOf = (identity: string | undefined): string =>
    `input ${JSON.stringify([identity, object])} ${graph.textOf(part)}`;
  if (typeof file === 'string')
    return { label: labelOf(file), children: upgradesOf(graph, node, file.split('::', 1)), node };
  const path = version.fromRoot(file.location?.path ?? file.path?.text ?? '');
  const former = version.side === 'new' ? files.formerPathOf(path) : path;
  // A file that only OLD reads is compared where NEW finds its twin.
  const isCompared = former === path && (version.side === 'new' || files.isReadByNew(path));
  return { label: labelOf(former), children: isCompared ? differencesIn(graph, input, part, path) : [], node };
}
