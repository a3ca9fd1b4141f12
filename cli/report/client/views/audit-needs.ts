/** The audit's sections on what a package needs: data, software, programs and seeds. */
import { groupBy } from '../../../../lattice/multimap.js';
import type { AuditData, AuditDraw, AuditPackage, AuditProgram } from '../../../../src/audit/audit.js';
import { type Child, chip, code, html, paragraph, span } from '../dom.js';
import { inline, list, section, table } from '../lists/blocks.js';
import { fileLink, inSeries, placeLink, statusChip } from '../lists/rows.js';
import type { Report } from '../report.js';

export const FIRST_ROWS = 10;
const FIRST_NAMES = 5;

export const pathList = (items: readonly { readonly path: string }[]): Child[] =>
  inline(items, ({ path }) => [code(path)], FIRST_NAMES);

/** Lists under labels that are too long to stand beside them. */
export const labelled = (lists: Readonly<Record<string, Child[]>>): Child[] =>
  Object.entries(lists).map(([label, items]) => items.length > 0 && paragraph(html('b', {}, `${label}: `), items));

export function dataSection(report: Report): Child {
  const { data, datasets, unwrittenOutputs } = report.overview.audit;
  const outputs = new Set(unwrittenOutputs.map(({ path }) => path));
  const unused = data.filter(({ status, used, path }) => !used && status === 'shipped' && !outputs.has(path));
  const cells = (series: readonly [AuditData, ...AuditData[]]): Child[][] => {
    const [{ path, status, namedBy, columnsUsed, usedWhole }, ...others] = series;
    return [
      [
        statusChip(status),
        ' ',
        fileLink(report, path),
        others.length > 0 && ' and ',
        ...inline(others, (other) => [fileLink(report, other.path, report.shortName(other.path))], 0),
        namedBy[0] && span('quiet', ' named by ', placeLink(report, namedBy[0])),
      ],
      [
        usedWhole && (columnsUsed.length > 0 ? 'all, among them ' : 'all'),
        ...inline(columnsUsed, (name) => [code(name)], FIRST_NAMES),
      ],
    ];
  };
  const said = ({ status, columnsUsed, usedWhole, namedBy }: AuditData): unknown => [
    status,
    columnsUsed,
    usedWhole,
    namedBy,
  ];
  const inputs = data.filter(({ status, used }) => used && status !== 'generated');
  return section(
    'Data',
    table(
      ['Input', 'Columns used'],
      inSeries(inputs, ({ path }) => path, said),
      cells,
      FIRST_ROWS,
    ),
    labelled({
      'Shipped, and read by no code': pathList(unused.filter(({ namedBy }) => namedBy.length === 0)),
      'Shipped, and named only by programs that were not read': pathList(unused.filter(({ namedBy }) => namedBy[0])),
      'From packages': inline(datasets, (name) => [code(name)]),
    }),
  );
}

export function softwareSection(report: Report): Child {
  const { software, packages } = report.overview.audit;
  const { rVersion, manifests } = software;
  const isUndeclared = ({ used, declared }: AuditPackage): boolean => manifests.length > 0 && used && !declared;
  const cells = (one: AuditPackage): Child[][] => [
    [code(one.name)],
    [one.version, isUndeclared(one) && chip('warning', 'not declared'), one.github && ` GitHub: ${one.github}`],
    [one.usedAt[0] ? placeLink(report, one.usedAt[0]) : !one.used && 'not used'],
  ];
  const rank = (one: AuditPackage): number => (isUndeclared(one) ? 0 : one.github ? 1 : one.used ? 2 : 3);
  const recorded = `${rVersion === undefined ? 'Declared' : `R ${rVersion}, declared`} in ${manifests.join(' and ')}.`;
  return section(
    'Software',
    paragraph(manifests.length > 0 ? recorded : 'No renv.lock or DESCRIPTION records any version.'),
    table(
      ['Package', 'Version', 'First used at'],
      packages.toSorted((a, b) => rank(a) - rank(b)),
      cells,
      FIRST_ROWS,
    ),
  );
}

export function programsSection(report: Report): Child {
  const { programs } = report.overview.audit;
  const line = ({ file, role, startedBy }: AuditProgram): Child[] => [
    placeLink(report, { file }),
    ' ',
    role === 'master' && chip('fine', 'master'),
    role === 'not-run' && chip('warning', 'run by nothing'),
    startedBy && span('quiet', 'from ', placeLink(report, startedBy)),
  ];
  const unread = groupBy(
    programs.filter(({ analysed }) => !analysed),
    ({ language }) => language,
  );
  const files = (own: AuditProgram[]): Child[] => pathList(own.map(({ file }) => ({ path: file })));
  return section(
    'Programs, in run order',
    list(
      'ol',
      programs.filter(({ analysed }) => analysed),
      line,
      FIRST_ROWS,
    ),
    labelled(Object.fromEntries([...unread].map(([language, own]) => [`Not read (${language})`, files(own)]))),
  );
}

export function randomnessSection(report: Report): Child {
  const { randomness } = report.overview.audit;
  const cells = (draw: AuditDraw): Child[][] => [
    [code(draw.call), ' ', placeLink(report, draw)],
    [
      draw.seed ? placeLink(report, draw.seed) : chip('warning', draw.doubt ? 'none for sure' : 'none'),
      draw.doubt && span('quiet', ` ${draw.doubt}`),
    ],
  ];
  const unseededFirst = randomness.toSorted((a, b) => Number(a.seed !== null) - Number(b.seed !== null));
  return section(
    'Randomness',
    randomness.length === 0 && paragraph('No random draw was found.'),
    table(['Draw', 'Seed'], unseededFirst, cells, FIRST_ROWS),
  );
}
