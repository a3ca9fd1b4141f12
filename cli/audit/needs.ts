/** The sections on what a package needs: data, software, programs and seeds. Each gives its paragraphs. */
import { groupBy } from '../../lattice/index.js';
import type { Audit, AuditData, AuditDraw, AuditPackage } from '../../src/audit/index.js';
import { plural } from '../terminal.js';
import { code, text } from '../markdown.js';
import type { Style } from './style.js';

const STATUS = {
  missing: '**missing**',
  outside: '**outside the package**',
  ambiguous: '**one of several**',
  unknown: 'not known',
  url: 'downloaded',
  shipped: 'shipped',
  generated: 'made by the code',
};

const MAX_INPUT_ROWS = 8;

const LANGUAGES: Partial<Record<string, string>> = { matlab: 'MATLAB', sas: 'SAS', spss: 'SPSS', sql: 'SQL' };

/** The labelled lists that are not empty, as one list of bullets. */
export function bullets(lists: Readonly<Record<string, string>>): string[] {
  const lines = Object.entries(lists).flatMap(([label, items]) => (items === '' ? [] : `- ${label}: ${items}`));
  return lines.length > 0 ? [lines.join('\n')] : [];
}

export const pathsOf = (items: readonly { readonly path: string }[]): string[] => items.map(({ path }) => path);

function inputRow([first, ...alike]: readonly AuditData[], style: Style): string[] {
  if (!first) return [];
  const { path, status, namedBy, readAt, columnsUsed, usedWhole, downloadedFrom } = first;
  const [read] = readAt;
  const state = downloadedFrom === undefined ? STATUS[status] : STATUS.url;
  const columns = style.list(columnsUsed.map(code), 3);
  return [
    style.path(path) + (alike.length > 0 ? ` and ${alike.length} like it` : ''),
    state + (namedBy[0] ? `; named by ${style.place(namedBy[0])}` : ''),
    read ? style.place(read) : '',
    usedWhole ? (columns ? `${columns} (+?)` : 'not known') : columns,
  ];
}

export function dataSection({ data, datasets, unwrittenOutputs }: Audit, style: Style): string[] {
  const listed = new Set(pathsOf(data));
  const isMade = ({ status, downloadedFrom }: AuditData): boolean =>
    status === 'generated' && (downloadedFrom === undefined || listed.has(downloadedFrom));
  const inputs = data.filter((one) => one.used && !isMade(one));
  // Files that differ in their numbers alone, such as one for each year, share a row; in a long list, so do
  // those that one line reads.
  const likeness = ({ path, readAt: [read] }: AuditData): string =>
    read && inputs.length > MAX_INPUT_ROWS ? style.place(read) : path.replace(/\d+/g, '0');
  const keyOf = (one: AuditData): unknown =>
    style.options.all ? one : [one.status, one.namedBy.length > 0, likeness(one)].join('\0');
  const rows = [...groupBy(inputs, keyOf).values()].map((files) => inputRow(files, style));
  const outputs = new Set(pathsOf(unwrittenOutputs));
  const unread = data.filter(({ status, used, path }) => !used && status === 'shipped' && !outputs.has(path));
  const blocks = [
    ...style.table(['Input', 'Status', 'Read at', 'Columns used'], rows, MAX_INPUT_ROWS),
    ...bullets({
      'Shipped, and read by no code': style.files(pathsOf(unread.filter(({ namedBy }) => namedBy.length === 0)), 4),
      'Shipped, and named only by programs that were not read': style.files(
        pathsOf(unread.filter(({ namedBy }) => namedBy.length > 0)),
        4,
      ),
      'Made by the code, and read again': style.files(pathsOf(data.filter((one) => one.used && isMade(one))), 4),
      'From packages': style.list(datasets.map(code), 6),
    }),
  ];
  return blocks.length > 0 ? blocks : ['No data file is read or shipped.'];
}

export function softwareSection({ software, packages }: Audit, style: Style): string[] {
  const { rVersion, manifests, indirectPackages } = software;
  const label = ({ name, version }: AuditPackage): string => text(version === undefined ? name : `${name} ${version}`);
  const placed = (one: AuditPackage): string => label(one) + (one.usedAt[0] ? ` (${style.place(one.usedAt[0])})` : '');
  const used = packages.filter((one) => one.used && !one.indirect);
  const isRecorded = manifests.length > 0;
  const head = isRecorded
    ? `${rVersion === undefined ? 'Declared' : `R ${text(rVersion)}, declared`} in ${manifests.map(style.path).join(' and ')}` +
      (indirectPackages > 0
        ? `, with ${plural(indirectPackages, 'package')} that the code needs only through others.`
        : '.')
    : 'No renv.lock or DESCRIPTION records any version.';
  const remote = packages.flatMap(({ github }) => github ?? []);
  const lists = bullets({
    '**Used, and not declared**': style.list(isRecorded ? used.filter(({ declared }) => !declared).map(placed) : [], 6),
    'From GitHub': style.list(remote.map(code), 6),
    Used: style.list(
      used.filter(({ declared }) => declared || !isRecorded).map(style.options.all ? placed : label),
      40,
    ),
    'Declared or installed, and not used': style.list(packages.filter((one) => !one.used).map(label), 8),
  });
  return lists.length > 0 || isRecorded ? [head, ...lists] : ['No package is used beyond those that R starts with.'];
}

export function programsSection({ programs }: Audit, style: Style): string[] {
  const master = programs.find(({ role }) => role === 'master');
  const left = new Set(programs.flatMap(({ role, file }) => (role === 'not-run' ? file : [])));
  // What only such a script starts is not run either. Each comes after the one that starts it.
  for (const { file, startedBy } of programs) if (startedBy && left.has(startedBy.file)) left.add(file);
  const order = programs.filter((one) => one.analysed && one.language === 'r' && one !== master && !left.has(one.file));
  const unread = [
    ...groupBy(
      programs.filter(({ analysed }) => !analysed),
      ({ language }) => language,
    ),
  ].map(
    ([language, own]) =>
      [
        `Not read, in ${LANGUAGES[language] ?? language.charAt(0).toUpperCase() + language.slice(1)}`,
        style.files(
          own.map(({ file }) => file),
          3,
        ),
      ] as const,
  );
  return bullets({
    'Master script': master ? style.path(master.file) : order.length > 1 ? 'none' : '',
    [master || order.length < 2 ? 'Run order' : 'An order that fits the files read and written']: style.list(
      order.map(({ file }) => style.name(file)),
      15,
    ),
    [master ? 'Not run by the master' : 'Run by nothing']: style.list([...left].map(style.name), 6),
    ...Object.fromEntries(unread),
  });
}

export function randomnessSection({ randomness }: Audit, style: Style): string[] {
  if (randomness.length === 0) return ['No random draw was found.'];
  const labelOf = ({ file, line, seed, doubt }: AuditDraw): string => {
    if (seed?.file === file && seed.line === line && doubt === undefined) return 'Seed in the same line';
    if (!seed) return doubt === undefined ? '**No seed**' : `No sure seed (${text(doubt)})`;
    return `Seed at ${style.place(seed)}${doubt === undefined ? '' : ` (${text(doubt)})`}`;
  };
  const rank = ({ seed, doubt }: AuditDraw): number => (seed ? 2 : 0) + Number(seed ? !doubt : !!doubt);
  const groups = [
    ...groupBy(
      randomness.toSorted((a, b) => rank(a) - rank(b)),
      labelOf,
    ),
  ];
  const shown = style.first(groups, 4);
  const rest = groups.slice(shown.length).flatMap(([, draws]) => draws);
  const drawsOf = (draws: readonly AuditDraw[]): string =>
    style.list([...new Set(draws.map((draw) => `${code(draw.call)} at ${style.place(draw)}`))], 3);
  return bullets({
    ...Object.fromEntries(shown.map(([label, draws]) => [label, drawsOf(draws)])),
    Others:
      rest.length > 0
        ? `${plural(rest.length, 'draw')}, ${rest.every(({ seed }) => seed) ? 'all' : 'not all'} with a seed`
        : '',
  });
}
