/** Text files on which R's readers differ, and the calls that read them. */
import { callsOn } from './compare.js';

const latin1 = (text: string) => Buffer.from(text, 'latin1');
const numbered = (count: number) => Array.from({ length: count }, (_, i) => `${i},${i / 2}\n`).join('');

/** Read by every reader as it comes. */
const LAYOUTS = {
  plain: 'id,name,x\n1,Ann,2.5\n2,Bob,NA\n3,Cy,\n',
  crlf: 'id,name\r\n1,Ann\r\n2,Bob\r\n',
  cr: 'id,name\r1,Ann\r2,Bob\r',
  crcrlf: 'id,name\r\r\n1,Ann\r\r\n2,Bob\r\r\n',
  'stray-cr': 'id,name\n1,Ann\n2,Bob\n3,C\ry\n4,Di\n',
  unended: 'id,name\n1,Ann\n2,Bob',
  'header-only': 'id,name\n',
  'break-in-name': 'id,"size\n(cm)"\r\n1,2\r\n3,4\r\n',
  'crlf-in-name': 'id,"size\r\n(cm)"\r\n1,2\r\n3,4\r\n',
  'break-in-cell': 'id,note\n1,"a\n\nb"\n2,c\n3,d\n',
  'quote-after-space': 'a, "b c"\n1, 2\n',
  'padded-quotes': 'a, "b" ,c\n1, "x, y",2\n3, "z" ,4\n',
  'padded-numbers': 'a,b\n1, "2"\n3, "4"\n',
  'doubled-quotes': 'a,"b ""c"""\n1,"x ""y"""\n2,z\n',
  'escaped-quotes': 'a,b\n1,"x \\"y\\", z"\n2,w\n',
  inches: 'a,b\n1,5" pipe\n2,6" pipe\n3,hose\n',
  'quote-in-name': 'a,b"c"\n1,2\n3,4\n',
  unclosed: 'a,b\n1,x\n2,y\n3,z\n4,u\n5,v\n6,"w\n7,t\n',
  apostrophe: "a,b\n1,it's\n2,no\n",
  'all-quoted': '"a"," b ","c"\n"1","x","NA"\n"2","","3"\n',
  years: 'country,2019,2020\nChad,1.5,2\nPeru,3,4\n',
  'years-and-id': 'id,2019,2020\n1,1.5,2\n2,3,4\n',
  numbers: '1,2\n3,4\n5,6\n',
  words: 'a,b\nx,y\nz,w\n',
  mark: '\ufeff"id","name"\r\n1,"Ann"\r\n2,"Bob"\r\n',
  'mark-no-name': '\ufeff,a,b\r\nx,1,2\r\ny,3,4\r\n',
  'mark-space': '\ufeff b,c\n1,2\n',
  'cr-blank-first': '\rname\rAnn\rBob\r',
  'crlf-short': 'a,b,c\r\n1,2\r\n3,4,5\r\n',
  'unnamed-empty': ',a,b\nx,,y\nz,,w\n',
  repeated: 'a,a,a.1,b\n1,2,3,4\n5,6,7,8\n',
  unnamed: ',a,,X\n1,2,3,4\n5,6,7,8\n',
  'unnamed-words': '"",a\nx,y\nz,w\n',
  'na-name': 'NA,b,...3\n1,2,3\n4,5,6\n',
  spaces: 'id, name , score\n1, Ann , 2\n2, Bob , NA\n',
  'hard-space': 'id,x\u00a0\n1,2\u00a0\n2,3\n',
  scripts: 'नाम,ชื่อ,m²,é\n1,2,3,4\n3,4,5,6\n',
  title: 'Table 1\nid,name,x\n1,Ann,2\n2,Bob,3\n',
  'title-comma': 'Survey, 2020\nid,name,x\n1,Ann,2\n2,Bob,3\n',
  'title-blank': 'Report\n\nid,x\n1,2\n3,4\n',
  'title-cells': 'Table 1,,\r\n,,\r\nid,name,x\r\n1,Ann,2\r\n2,Bob,3\r\n',
  'title-quoted': '"Survey\n2020",\nid,x\n1,2\n3,4\n',
  comment: '# by hand\nid,x\n1,2 # two\n# no\n3,4\n',
  'blank-first': '\n\nid,name\n1,Ann\n2,Bob\n',
  'blank-inside': 'id,name\n1,Ann\n\n2,Bob\n3,Cy\n\n\n',
  'blank-second': 'id,x\n\n1,2\n3,4\n',
  'spaces-row': 'id,x\n1,2\n  \n3,4\n',
  'commas-last': 'id,name\n1,Ann\n2,Bob\n,\n,\n',
  'space-second': 'x 1\n \n1\n1\n',
  footer: 'id,x\n1,2\n3,4\nSource: us\n',
  short: 'a,b,c\n1,2,3\n4,5\n6,7,8\n',
  'short-last': 'a,b,c\n1,2,3\n4,5',
  long: 'a,b\n1,2\n3,4,5\n6,7\n',
  'long-late': `a,b\n${numbered(7)}3,4,x\n6,7\n`,
  trailing: 'a,b,\n1,2,\n3,4,\n',
  'trailing-rows': 'a,b\n1,x,\n3,y,\n',
  'row-labels': 'a,b\nr1,1,x\nr2,3,y\n',
  'same-labels': 'a,b\nr,1,x\nr,3,y\n',
  single: 'x\n1\n2\n',
  'single-gaps': 'x\n1\n\n2\n\n',
  'single-words': 'name\nAnn Lee\nBob\n"C, D"\n',
  logicals: 'a,b,c,d,e,f\nTRUE,T,true,Y,,F\nFALSE,F,false,N,NA,M\n',
  dates: 'a,b,c,d,e\n2020-01-31,1/2/2020,2020-01-01 10:00:00,10:30,2021-02-30\n2021-12-01,3/4/2021,,11:00,\n',
  numerals: 'a,b,c,d,e,f,g,h\n007,12345678901,1e5,0x1A,Inf,+1,"1,234",1i\n010,2,.5,2,1,-2.,2,2\n',
  symbols: 'a,b,c,d,e,f,g\n$5,5%,<1,.,-,#N/A,2nd\n1,2,3,4,5,6,7\n',
  letters: 'a,b,c,d,e\nD,E,e,L,Y#4\nD,1,2,3,4\n',
  'quoted-na': 'a,b,c\n1,"NA",""\n"NA",TRUE,2\n',
  'late-text': `a,b\n${numbered(1500)}x,1\n${numbered(30)}`,
  semicolons: 'id;wert;text\r\n1;1,5;a b\r\n2;2,5;c d\r\n',
  tabs: 'id\tfirst name\tx\n1\tAnn Lee\t\n\t\t\n2\tBob Ray\t3\n',
  'tabs-first': '\t\t\nid\tx\ty\n1\t2\t3\n3\t4\t5\n',
  bars: 'a|b c|d\n1|x,y|2\n3|z|4\n',
  aligned: '  a   b  c\n  1  2.5 x\n 10  3   y \n',
  written: '"a" "b"\n"1" 1 "x y"\n"2" 3 ""\n',
  'both-quotes': `# it's "so"\na 'b c'\n1 "x 'y' z" # don't\n2 'w'\n`,
  'single-quotes': "a b\n1 'x y'\n2 z\n",
};

const READERS = [
  'read.csv(FILE)',
  'read.csv(FILE, header = FALSE)',
  'read.csv(FILE, skip = 2, check.names = FALSE)',
  'read.table(FILE)',
  'read.table(FILE, header = TRUE, sep = ",")',
  'readr::read_csv(FILE)',
  'readr::read_csv(FILE, skip = 2)',
  'readr::read_delim(FILE)',
  'data.table::fread(FILE)',
  'data.table::fread(FILE, header = TRUE)',
  'data.table::fread(FILE, fill = TRUE)',
  'data.table::fread(FILE, skip = 1)',
];

const withOptions = (reader: string, options: string) =>
  options.split(/\s*;\s+/).map((option) => `${reader}(FILE, ${option})`);

const OPTIONS = [
  ...withOptions(
    'read.csv',
    `nrows = 1; row.names = 1; row.names = NULL; na.strings = c("", "Ann"); stringsAsFactors = TRUE; quote = "";
     colClasses = "character"; colClasses = c(NA, "NULL"); strip.white = TRUE; comment.char = "#"; fill = FALSE;
     col.names = c("p", "q", "r"); fileEncoding = "UTF-8-BOM"; fileEncoding = "latin1"; encoding = "latin1"`,
  ),
  ...withOptions(
    'readr::read_csv',
    `n_max = 1; n_max = 0; col_names = FALSE; col_names = c("p", "q"); na = "Ann"; trim_ws = FALSE; comment = "#";
     quote = ""; col_types = "cc"; col_types = readr::cols(.default = "c"); name_repair = "minimal"; col_select = 1;
     guess_max = 1; id = "file"; locale = readr::locale(encoding = "latin1")`,
  ),
  ...withOptions(
    'data.table::fread',
    `nrows = 1; nrows = 0; header = FALSE; select = 2:1; drop = 1; check.names = TRUE; na.strings = "Ann"; quote = "";
     colClasses = "character"; stringsAsFactors = TRUE; skip = "id"; blank.lines.skip = TRUE; sep = ",";
     encoding = "Latin-1"; data.table = FALSE; colClasses = list(character = "id"); select = c(id = "character")`,
  ),
];

const OTHER_SEPARATORS = [
  ...['read.csv2', 'read.delim', 'readr::read_csv2', 'readr::read_tsv', 'readr::read_table', 'vroom::vroom'].map(
    (reader) => `${reader}(FILE)`,
  ),
  'read.table(FILE, header = TRUE)',
  'readr::read_delim(FILE, " ")',
  'data.table::fread(FILE, dec = ",")',
];

const ENCODED: Record<string, [bytes: Buffer, encoding: string]> = {
  latin: [latin1('année,ville\n2020,Orléans\n2021,Nice\n'), 'latin1'],
  windows: [latin1('id,price \x80,owner\x92s\n1,2,3\n4,5,6\n'), 'windows-1252'],
  polish: [latin1('id,p\xb3e\xe6\n1,K\n2,M\n'), 'ISO-8859-2'],
  japanese: [latin1('id,\x93\x8c\x8b\x9e\n1,2\n3,4\n'), 'CP932'],
  wide: [Buffer.from('\ufeffid,name\r\n1,Ann\r\n2,Bob\r\n', 'utf16le'), 'UTF-16'],
};

export const TEXT_FILES: Record<string, string | Buffer> = {
  ...LAYOUTS,
  ...Object.fromEntries(Object.entries(ENCODED).map(([name, [bytes]]) => [name, bytes])),
};

export const TEXT_CALLS = [
  ...callsOn(Object.keys(LAYOUTS), READERS),
  ...callsOn('plain mark spaces comment blank-inside row-labels title all-quoted'.split(' '), OPTIONS),
  ...callsOn('plain semicolons tabs tabs-first aligned written single-quotes'.split(' '), OTHER_SEPARATORS),
  ...Object.entries(ENCODED).flatMap(([name, [, encoding]]) => [
    `read.csv("${name}", fileEncoding = "${encoding}")`,
    `readr::read_csv("${name}", locale = readr::locale(encoding = "${encoding}"))`,
  ]),
];
