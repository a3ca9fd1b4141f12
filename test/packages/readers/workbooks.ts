/** Workbooks as different programs write them, and the calls that read them. */
import { strToU8, zipSync } from 'fflate';
import { xlsWorkbook } from '../../data/xls.js';
import { callsOn } from './compare.js';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** A shared string, a number, no cell, or a cell's attributes and content. */
type Entry = string | number | null | readonly [attributes: string, content: string];

const relationships = (targets: Record<string, string>) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets)
    .map(([type, target], i) => `<Relationship Id="rId${i + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

const STYLES = `<styleSheet ${MAIN}><numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/><numFmt numFmtId="165" formatCode="0.0&quot; days&quot;"/></numFmts><cellXfs count="5">${[0, 14, 164, 165, 22].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`;

function workbook(rows: Entry[][], { numbered = true, book = 'xl/workbook.xml', strings = 'sharedStrings.xml' } = {}) {
  const shared: string[] = [];
  const cell = (entry: Entry, place: string): string => {
    if (entry === null) return '';
    if (typeof entry === 'number') return cell(['', `<v>${entry}</v>`], place);
    if (typeof entry !== 'string') return `<c${numbered ? ` r="${place}"` : ''} ${entry[0]}>${entry[1]}</c>`;
    const item = entry.startsWith('<') ? entry : `<t xml:space="preserve">${entry}</t>`;
    return cell(['t="s"', `<v>${shared.push(`<si>${item}</si>`) - 1}</v>`], place);
  };
  const data = rows.map((row, i) => {
    const cells = row.map((entry, j) => cell(entry, `${String.fromCharCode(65 + j)}${i + 1}`));
    return `<row${numbered ? ` r="${i + 1}"` : ''}>${cells.join('')}</row>`;
  });
  const [folder, name] = book.split('/');
  const parts = {
    '_rels/.rels': relationships({ officeDocument: book }),
    [book]: `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="data" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    [`${folder}/_rels/${name}.rels`]: relationships({
      worksheet: 'worksheets/sheet1.xml',
      sharedStrings: strings,
      styles: 'styles.xml',
    }),
    [`${folder}/worksheets/sheet1.xml`]: `<worksheet ${MAIN}><sheetData>${data.join('')}</sheetData></worksheet>`,
    [`${folder}/${strings}`]: `<sst ${MAIN}>${shared.join('')}</sst>`,
    [`${folder}/styles.xml`]: STYLES,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([part, xml]) => [part, strToU8(xml)]))));
}

const runs = (...texts: string[]) =>
  texts.map((text) => `<r><rPr><b/></rPr><t xml:space="preserve">${text}</t></r>`).join('');
const inline = (content: string): Entry => ['t="inlineStr"', content];
const styled = (style: number, value: number): Entry => [`s="${style}"`, `<v>${value}</v>`];
const headed = (...header: Entry[]) => workbook([header, header.map((_, i) => i), header.map(() => 0.5)]);
const YES: Entry = ['t="b"', '<v>1</v>'];
const ERROR: Entry = ['t="e"', '<f>1/0</f><v>#DIV/0!</v>'];
// prettier-ignore
const TABLE: Entry[][] = [['id', 'first name', 'x'], [1, 'Ann', 2.5], [2, 'Bob', 'NA'], [3, '-', 4]];

// prettier-ignore
export const WORKBOOKS: Record<string, Buffer> = {
  'plain.xlsx': workbook(TABLE),
  'titled.xlsx': workbook([['Table 1'], [], ...TABLE, [], [null, 'Source']]),
  'offset.xlsx': workbook([[], ...TABLE.map((row) => [null, row[0] ?? null, null, ...row.slice(1)])]),
  'unnumbered.xlsx': workbook([...TABLE, [], [4, 'Di', 5]], { numbered: false }),
  'renamed-parts.xlsx': workbook(TABLE, { book: 'book/main.xml', strings: 'texts.xml' }),
  'legacy.xls': xlsWorkbook(),
  'cdata.xlsx': headed('a', '<t><![CDATA[b]]></t>'),
  'empty.xlsx': workbook([]),
  'header-only.xlsx': workbook([['a', 'b']]),
  'na-names.xlsx': headed('NA', '-', 'b'),
  'repeated.xlsx': headed('a', 'a', null, ' ', 'X3'),
  'breaks.xlsx': headed('a\nb', 'c\r\nd', ' e\n', 'f &amp; g'),
  'escapes.xlsx': headed('a&#10;b', 'c_x000D_\nd', '&#233;'),
  'hard-spaces.xlsx': headed('a\u00a0b', '\u00a0c\u00a0', 'd  e'),
  'rich.xlsx': headed(runs('CO', '2', ' ', 'flux'), runs('p', ' value'), '<t>東京</t><rPh sb="0" eb="2"><t>トウキョウ</t></rPh>'),
  'inline.xlsx': headed(inline('<is><t>id</t></is>'), inline('<is><t>a b</t></is>')),
  'inline-rich.xlsx': headed(inline('<v>0</v><is><t>id</t></is>'), inline('<is><t>東京</t><rPh sb="0" eb="2"><t>ト</t></rPh></is>')),
  'number-names.xlsx': headed(2019, 0.25, 1234567, YES, ['t="str"', '<f>A1</f><v>made</v>'], ERROR),
  'date-names.xlsx': headed('id', styled(1, 43831), styled(2, 43862), styled(3, 7), styled(4, 43831)),
  'types.xlsx': workbook([
    ['date', 'own', 'days', 'time', 'flag', 'error', 'none', 'mixed', 'both', 'word'],
    [styled(1, 43831), styled(2, 43831), styled(3, 2), styled(4, 43831.5), YES, ERROR, null, YES, styled(1, 43831), 'TRUE'],
    [styled(1, 43832), null, styled(3, 3), styled(4, 43832), null, 1, ['s="1"', ''], 2, 5, 'FALSE'],
  ]),
  'formulas.xlsx': workbook([...TABLE, [['t="str"', '<f>""</f><v></v>'], null, null, ['', '<f>A1</f>']]]),
  'gap.xlsx': workbook([['id', 'x', 'y'], [1, 2], ...Array.from({ length: 1200 }, () => []), [2, 'late', 3]]),
  'long.xlsx': workbook([['id', 'x'], ...Array.from({ length: 1200 }, (_, i) => [i, i === 1100 ? 'late' : i])]),
};

const withOptions = (reader: string, options: string) => [
  `${reader}(FILE)`,
  ...options.split(/\s*;\s+/).map((option) => `${reader}(FILE, ${option})`),
];

export const READXL_CALLS = withOptions(
  'readxl::read_excel',
  `skip = 2; n_max = 1; n_max = 0; col_names = FALSE; na = c("NA", "-"); trim_ws = FALSE; guess_max = 2000;
   range = "B1:D6"; range = readxl::cell_cols("B:C"); range = readxl::cell_rows(2:4); col_types = "text";
   .name_repair = "minimal"`,
);

const OPENXLSX_CALLS = withOptions(
  'openxlsx::read.xlsx',
  `startRow = 3; colNames = FALSE; rowNames = TRUE; detectDates = TRUE; check.names = TRUE; sep.names = "_";
   cols = 2:3; rows = 2:4; na.strings = "-"; skipEmptyCols = FALSE; skipEmptyRows = FALSE`,
);

export const WORKBOOK_CALLS = [
  ...callsOn(Object.keys(WORKBOOKS), READXL_CALLS),
  // Cells without their place crash R under openxlsx.
  ...callsOn(
    Object.keys(WORKBOOKS).filter((name) => name !== 'unnumbered.xlsx'),
    OPENXLSX_CALLS,
  ),
];
