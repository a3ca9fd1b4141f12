import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { ScriptParser } from '../../src/flowr/parser.js';
import { decodeText, normalizeText } from '../../src/project/decode.js';
import { editFile } from '../../src/project/edit-file.js';
import { extractCode } from '../../src/project/notebooks/read.js';
import { inNameOrder } from '../../src/project/paths.js';
import { shapeflow } from '../cli/command.js';
import { layOut } from './folder.js';

const TEXT = 'año <- "5 € – ok"\ny <- 2\n';
const utf16le = Buffer.from(TEXT, 'utf16le');
const utf16be = Buffer.from(utf16le).swap16();

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE with a mark', Buffer.concat([Buffer.from([0xff, 0xfe]), utf16le])],
  ['UTF-16BE with a mark', Buffer.concat([Buffer.from([0xfe, 0xff]), utf16be])],
  ['Windows-1252', Buffer.from('a\xf1o <- "5 \x80 \x96 ok"\ny <- 2\n', 'latin1')],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['an end-of-file mark', Buffer.from(`${TEXT}\x1a`)],
])('decodes %s', (_, bytes) => {
  expect(normalizeText(decodeText(bytes))).toBe(TEXT);
});

const WESTERN = [...iconv.decode(Buffer.from(Array.from({ length: 128 }, (_, i) => 128 + i)), 'windows-1252')].filter(
  (letter) => letter !== '\ufffd',
);
const JAPANESE = '# これは表示のためのコードです。データを読み込んで、その結果をここに表示します。\nx <- "表"\n';

test.each(['utf-8', 'windows-1252', 'utf-16'])('decodes short scripts with one special character in %s', (encoding) => {
  const scripts = WESTERN.flatMap((letter) => [
    `x <- "${letter}"\n`,
    `# caf${letter}`,
    `# the rest of the data in the file is that of the nation${letter}s\n`,
    `d <- "5 ${letter}L"\n`.repeat(30),
  ]);
  expect(scripts.map((text) => decodeText(iconv.encode(text, encoding)))).toEqual(scripts);
});

test('takes no Western text for another encoding', () => {
  const word = fc
    .tuple(fc.stringMatching(/^[a-zA-Z "]{1,4}$/), fc.constantFrom(...WESTERN))
    .map((parts) => parts.join(''));
  const script = fc.array(word, { maxLength: 60, size: 'max' }).map((words) => words.join(''));
  fc.assert(
    fc.property(script, (text) => decodeText(iconv.encode(text, 'windows-1252')) === text),
    { seed: 1, numRuns: 500 },
  );
});

test.each(['Shift_JIS', 'EUC-JP'])('decodes Japanese in %s', (encoding) => {
  expect(decodeText(iconv.encode(JAPANESE, encoding))).toBe(JAPANESE);
});

describe('an edit', () => {
  const appendTo = (bytes: Buffer) => {
    const text = normalizeText(decodeText(bytes));
    return editFile(bytes, text, [{ start: text.length, end: text.length, text: 'z\n' }]);
  };

  test.each([
    ['bytes that Windows-1252 does not define', Buffer.from('# \x81\xe9\n', 'latin1')],
    ['two encodings', Buffer.concat([Buffer.from('# é\n'), Buffer.from('# é\n', 'latin1')])],
    ['Shift_JIS', iconv.encode(JAPANESE, 'Shift_JIS')],
  ])('keeps %s', (_, bytes) => {
    expect(appendTo(bytes)).toEqual(Buffer.concat([bytes, Buffer.from('z\n')]));
  });

  test('is refused where stray bytes leave its place in doubt', () => {
    const bytes = Buffer.concat([Buffer.from(`# ${'é'.repeat(30)}\n`), Buffer.from('# é\nx <- 1\n', 'latin1')]);
    const text = decodeText(bytes);
    const edit = { start: text.indexOf('x'), end: text.indexOf(' <-'), text: 'y' };
    expect(() => editFile(bytes, text, [edit])).toThrow('not valid UTF-8 before line 3');
  });
});

test.each(['utf-8', 'windows-1252', 'utf-16'])(
  "flowR's queries read %s, in sourced files and documents too",
  (encoding) => {
    const saved = (text: string) => iconv.encode(text, encoding, { addBOM: true });
    const cwd = layOut({
      'main.R': saved('año <- read.csv("año.csv")\r\nsource("more.R")\r\n'),
      'more.R': saved('read.csv("5€.csv")\n'),
      'paper.Rmd': saved('```{r}\nread.csv("été.csv")\n```\n'),
    });
    const { stdout, stderr } = shapeflow(['query', '@dependencies', 'main.R', 'paper.Rmd'], { cwd });
    expect(stderr).toBe('');
    for (const name of ['año.csv', '5€.csv', 'été.csv']) expect(stdout).toContain(name);
  },
);

test('orders names as people number them', () => {
  expect(inNameOrder(['10_c.R', 'B.R', '2_b.R', 'a.R', '01_a.R'])).toEqual(['01_a.R', '2_b.R', '10_c.R', 'a.R', 'B.R']);
});

describe('literate files', () => {
  const parser = new ScriptParser();
  const code = (name: string, lines: string[]) =>
    extractCode(name, lines.join('\n'), (text) => parser.parse('<code>', text, true).body)
      .split('\n')
      .flatMap((line, i) => (line.trim() && !line.startsWith('#|') ? [`${i + 1}|${line}`] : []));

  test('keep the lines and columns of R chunks', () => {
    const lines = [
      'x <- prose',
      '```{r setup, echo=FALSE}',
      'a <- 1',
      '```',
      '- item',
      '  ```{r}',
      '  b <- 2',
      '  ```',
    ];
    expect(code('a.Rmd', [...lines, '> ```{r}', '> c <- 3', '> ```'])).toEqual([
      '3|a <- 1',
      '7|  b <- 2',
      '10|  c <- 3',
    ]);
  });

  test.each([
    ['```{r, eval=FALSE}'],
    ['```{r name, eval = F, echo = TRUE}'],
    ['```{r}\n#| eval: false'],
    ['```{python}'],
    ['```{rcpp}'],
    ['```{r, engine="bash"}'],
    ['```r'],
  ])('skip %j', (opener) => {
    expect(code('a.qmd', [opener, 'a <- 1', '```'])).toEqual([]);
  });

  test('keep a chunk whose eval is computed', () => {
    expect(code('a.Rmd', ['```{r, eval=F || run}', 'a <- 1', '```'])).toEqual(['1|            F || run;', '2|a <- 1']);
  });

  test("follow the document's default", () => {
    const chunks = ['```{r}', 'a <- 1', '```', '```{r eval=TRUE}', 'b <- 2', '```'];
    expect(code('a.qmd', ['---', 'execute:', '  eval: false', '---', ...chunks])).toEqual(['9|b <- 2']);
    const setup = 'knitr::opts_chunk$set(fig.dim = c(4, 3), eval = FALSE)';
    expect(code('a.Rmd', ['```{r}', setup, '```', ...chunks])).toEqual([`2|${setup}`, '8|b <- 2']);
  });

  test('keep inline code', () => {
    expect(code('a.Rmd', ['N is `r n <- 3` or `r n`.'])).toEqual(['1|        n <- 3;       n;']);
  });

  test.each([
    ['```{r}', 'opts_chunk$set(\n# eval = FALSE,\necho = TRUE)'],
    ['```{r}', 'hint <- "opts_chunk$set(eval = FALSE)"'],
    ['```{r}', 'if (draft) opts_chunk$set(eval = FALSE)'],
    ['```{r}', 'opts_chunk$set(eval = FALSE)\nopts_chunk$set(eval = TRUE)'],
    ['```{r}', 'x <- 1\n#| eval: false'],
    ['```{r}', '#| echo: true # once eval: false'],
    ['```{r, fig.cap="with eval=FALSE, and engine=rcpp"}', 'x <- 1'],
  ])('take no option from a comment, a string or a branch: %j %j', (opener, chunk) => {
    const found = code('a.Rmd', [opener, chunk, 'a <- 1', '```', '```{r}', 'b <- 2', '```']);
    expect(found.slice(-2).map((line) => line.split('|')[1])).toEqual(['a <- 1', 'b <- 2']);
  });

  test('read Sweave chunks, with or without a closing @', () => {
    const lines = [
      '\\section{A}',
      '<<a>>=',
      'a <- 1',
      '<<b, eval=FALSE>>=',
      'b <- 2',
      '@',
      '<<>>=',
      '<<a>>',
      'c <- 3',
      '@ %',
      'd',
    ];
    expect(code('a.Rnw', lines)).toEqual(['3|a <- 1', '8|knitr::`<<>>`("a")', '9|c <- 3']);
  });
});
