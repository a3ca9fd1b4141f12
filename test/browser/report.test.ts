import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { afterAll, describe, expect, it } from 'vitest';
import { Reports, settled, violationsOn } from './browser.js';
import { BROKEN, HOSTILE, HOSTILE_NAME, LARGE, STUDY, WIDE } from './projects.js';

const reports = new Reports();
afterAll(() => reports.close());

const labels = (page: Page, selector = '.box') =>
  page.locator(selector).evaluateAll((boxes) => boxes.map((box) => box.querySelector('title').textContent).join('\n'));
const transform = (page: Page) => page.locator('.canvas > g').getAttribute('transform');
const textOf = async (page: Page, selector: string) => (await page.locator(selector).innerText()).replace(/\s+/g, ' ');
const under = (title: string) => `.details section:has(> h3:text-is("${title}"))`;

async function click(page: Page, selector: string, hasText: string | RegExp) {
  await page.locator(selector, { hasText }).first().click();
  await settled(page);
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

async function search(page: Page, text: string) {
  await page.getByLabel('Search', { exact: true }).fill(text);
  await settled(page);
}

describe('the first screen', () => {
  it('tells what is needed, missing and made, and counts no repeat', async () => {
    const page = await reports.open(STUDY);
    expect(await textOf(page, '.details > div > dl')).toMatch(
      /^Needs 2 input files, 1 package Lacks 1 input file.* Makes 2 tables, 1 data file; 5 models; without a file: 1 figure; not counted: 1 repeat/,
    );
    expect(await textOf(page, under('Data'))).toMatch(/missing firms.csv.*size.*shipped people.csv.*hours/);
    expect(await textOf(page, under('Tables and figures'))).toMatch(/table1.tex 2_fit.R:4 firms.csv.*people.csv/);
  });

  it('has the verdicts, and the scripts that are missing or cannot be parsed', async () => {
    const page = await reports.open(BROKEN);
    expect(await textOf(page, '.banner')).toContain('It will fail.');
    expect(await textOf(page, under('Will it run?'))).toContain('b.R will fail at b.R:81');
    expect(await textOf(page, under('What could not be read'))).toMatch(
      /b.R:81 syntax error.*a.R:4 cannot find gone.R/,
    );
  });
});

describe('a result', () => {
  it('has its restrictions in order, its raw columns, and the chain of each variable', async () => {
    const page = await reports.open(STUDY);
    await click(page, '.list .row', 'main');
    expect(await textOf(page, '.details > div > dl')).toMatch(
      /formula log_pay ~ age \| firm.* weights ~?w cluster ~?firm/,
    );
    expect(await textOf(page, under('Sample restrictions'))).toMatch(/is.na.*R:3 merge.*R:7 .*age >= 18.*R:2$/);
    const people = page.locator(`${under('Files and raw columns')} li:has-text("people.csv") dd`);
    expect(await people.nth(0).locator('a').allTextContents()).toEqual(['age', 'firm', 'hours', 'w', 'wage']);
    expect(await people.nth(1).locator('a').allTextContents()).toEqual(['id']);
    expect(await textOf(page, under('Variables'))).toMatch(
      /log_pay outcome .*people\$pay <- .*R:5 people\$log_pay <- /,
    );
    expect(await textOf(page, '.details')).toContain('3_appendix.R:2');
    expect(await labels(page)).toContain('people.csv');
    expect(await labels(page)).not.toContain('young');

    await click(page, '.details a', '1_clean.R:5');
    expect(await textOf(page, '.line.current')).toContain('people$pay <-');
    await click(page, '.details a', 'hours');
    expect(await textOf(page, under('Its values flow into'))).toMatch(/main.*table1.tex.*table2.csv/);
  });

  it("keeps a table's models apart, and tells its gaps", async () => {
    const page = await reports.open(STUDY);
    await click(page, '.list .row', 'table1.tex');
    expect(await textOf(page, under('Sample restrictions'))).not.toMatch(/>= 18|> 50/);
    const own = await page.locator(`${under('Models')} ol`).allInnerTexts();
    expect(own).toEqual([expect.stringContaining('age >= 18'), expect.stringContaining('size > 50')]);
    await click(page, '.list .row', 'odd');
    expect(await textOf(page, '.banner')).toMatch(/Not complete.*2_fit.R:9 .*mystery/);
  });

  it('has a name that tells it from the others, and may be a CSV table', async () => {
    const page = await reports.open(STUDY);
    const heads = (await page.locator('.list .row-head').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '));
    expect(heads).toContain('table table2.csv :5');
    expect(new Set(heads.filter((head) => head.includes('t.test(panel[[v]]'))).size).toBe(2);
  });

  it('prints on A4 with its restrictions and files, and without the other panes', async () => {
    const page = await reports.open(STUDY, '#theme=dark');
    await click(page, '.list .row', 'main');
    const printed = spawnSync('pdftotext', ['-layout', '-', '-'], { input: await page.pdf({ format: 'A4' }) });
    expect(printed.error, 'this test needs pdftotext, from Poppler').toBeUndefined();
    const pages = String(printed.stdout).split('\f').slice(0, -1);
    expect(pages[0]).toMatch(/Sample restrictions[^]*age >= 18[^]*firms.csv[^]*people.csv/);
    expect(pages.filter((text) => text.trim() === '')).toEqual([]);
    expect(pages.join()).not.toMatch(/Whole project|Findings/);
    await page.emulateMedia({ media: 'print' });
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(255, 255, 255)');
  });
});

describe('the address', () => {
  const isDark = (page: Page) =>
    page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)) < 60);

  it('holds the place and the theme, for Back, a reload and a copy', async () => {
    const page = await reports.open(STUDY);
    await click(page, '.list .row', 'main');
    await click(page, '.list .row', 'table1.tex');
    await click(page, 'header button', 'Light / dark');
    await page.goBack();
    await page.waitForSelector('.details h2:has-text("main")');
    expect(await isDark(page)).toBe(true);
    await click(page, '.details a', '1_clean.R:7');
    const copy = await reports.open(STUDY, new URL(page.url()).hash);
    await page.reload();
    await settled(page);
    for (const one of [page, copy]) {
      expect([await textOf(one, '.details h2'), await isDark(one)]).toEqual(['model main', true]);
      expect(await textOf(one, '.line.current')).toContain('merge(');
      expect(await textOf(one, '.row[aria-current]')).toContain('main');
    }
  });

  it('follows the system into the dark, and says so when it names nothing', async () => {
    const page = await reports.open(STUDY, '#result=r999&trace=&code=%&line=x', 'dark');
    expect([await textOf(page, '.details h2'), await isDark(page)]).toEqual(['This report has no such item', true]);
  });
});

describe('columns', () => {
  it('are all shown for a name, with the new ones marked, and can be searched', async () => {
    const page = await reports.open(WIDE, '#pane=code');
    await page.locator('.line:nth-child(2) .shaped').first().hover();
    await page.waitForSelector('.shape li');
    expect(await page.locator('.shape li').count()).toBe(185);
    expect(await page.locator('.shape li:has(mark) code').allTextContents()).toEqual(['total']);
    await page.locator('.shape input').fill('v183');
    expect(await page.locator('.shape li').allTextContents()).toEqual(['v183 number']);
    expect(await violationsOn(page)).toEqual([]);
  });

  it('are found first in the file or step that makes them', async () => {
    const page = await reports.open(STUDY);
    await search(page, 'hours');
    expect(await textOf(page, '.list .row >> nth=0')).toBe('in file hours people.csv');
    await search(page, 'pay');
    expect(await textOf(page, '.list .row >> nth=0')).toContain('made pay 1_clean.R:5');
    await click(page, '.list .row', 'pay');
    expect(await textOf(page, '.line.current')).toContain('people$pay <-');
  });
});

describe('findings', () => {
  it('are real ones, with paths from the root, and lead to their lines', async () => {
    const page = await reports.open(BROKEN, '#list=findings');
    expect(readFileSync(reports.fileOf(BROKEN), 'utf8')).toContain('guessed that');
    expect(readFileSync(reports.fileOf(BROKEN), 'utf8')).not.toMatch(/my-machine|shapeflow-browser/);
    expect(await textOf(page, '.list')).not.toContain('guessed');
    await click(page, '.list .row', 'dollar-on-atomic');
    expect(await textOf(page, '.row[aria-current]')).toContain('code/a.R:3');
    expect(await textOf(page, '.line.current')).toBe('v$a');
    await click(page, '.list .row', 'syntax-error');
    expect(await textOf(page, '.line.current')).toBe('y <- (2 +* 3)');
    expect((await page.locator('.line.current').boundingBox()).y).toBeLessThan(768);
    expect(await violationsOn(page)).toEqual([]);
  });
});

describe('the graph', () => {
  it('can be read, groups by script, folds like steps, hides opaque ones and marks assumed ones', async () => {
    const page = await reports.open(STUDY);
    expect(Number(/scale\((.*)\)/.exec(await transform(page))[1])).toBeGreaterThanOrEqual(0.85);
    expect(await page.locator('.frame title').allTextContents()).toContain('1_clean.R');
    expect(await labels(page, '.box.folded')).toContain('3 mutate');
    expect(await labels(page, '.box.assumed')).toContain('z = 1');
    expect(await labels(page)).not.toContain('nrow(young)');

    await click(page, 'label', 'Opaque steps');
    expect(await labels(page)).toContain('nrow(young)');
    await click(page, 'button', /^Fit$/);
    await click(page, '.box', '3 mutate');
    await click(page, 'button', 'Unfold');
    expect(await labels(page)).toContain('a = 1');
  });

  it('pans and zooms by pointer', async () => {
    const page = await reports.open(STUDY);
    const numbers = async () => (await transform(page)).match(/-?[\d.]+/g).map(Number);
    const { x, y } = await page.locator('.canvas').boundingBox();
    const [left, top, scale] = await numbers();
    await page.mouse.move(x + 5, y + 5);
    await page.mouse.down();
    await page.mouse.move(x + 65, y + 45);
    await page.mouse.up();
    expect((await numbers()).map(Math.round).slice(0, 2)).toEqual([left + 60, top + 40].map(Math.round));
    await page.mouse.wheel(0, -300);
    await expect.poll(async () => (await numbers())[2], { timeout: 60_000 }).toBeGreaterThan(scale);
  });
});

describe('the page', () => {
  /** The controls that another covers, or that reach out of the window. */
  const hiddenControls = (page: Page) =>
    page.locator('header > *, .tabs > *, .graph .toolbar :is(a, label, button):visible').evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { left, right, top, bottom } = control.getBoundingClientRect();
          return [left + 3, right - 3].some((x) => !control.contains(document.elementFromPoint(x, (top + bottom) / 2)));
        })
        .map((control) => control.outerHTML),
    );

  it('overlaps nothing at 1024 by 768, and lets the details be resized', async () => {
    const page = await reports.open(STUDY);
    await click(page, '.list .row', 'table1.tex');
    expect(await hiddenControls(page)).toEqual([]);
    const width = async () => (await page.locator('.details').boundingBox()).width;
    const [before, handle] = [await width(), await page.getByLabel('Width of the details').boundingBox()];
    await page.mouse.move(handle.x + 2, 400);
    await page.mouse.down();
    await page.mouse.move(1020, 400);
    await page.mouse.up();
    const widest = await width();
    expect(widest).toBeGreaterThan(before + 100);
    expect(await hiddenControls(page)).toEqual([]);
    await page.getByLabel('Width of the details').press('ArrowLeft');
    expect(await width()).toBeLessThan(widest);
  });

  it('works by keyboard alone, and never drops the focus', async () => {
    const page = await reports.open(STUDY);
    const hasFocus = (selector: string) => page.evaluate((one) => document.activeElement.matches(one), selector);
    const tabTo = async (selector: string) => {
      for (let presses = 0; presses < 80 && !(await hasFocus(selector)); presses++) await page.keyboard.press('Tab');
    };
    await press(page, '/');
    await page.keyboard.type('feols');
    await press(page, 'Enter', 'Enter');
    expect(await textOf(page, '.details h2')).toBe('model main');
    expect(await hasFocus('.row[aria-current]')).toBe(true);
    expect(await labels(page, '.box.match')).toMatch(/^model · main[^\n]*$/);
    await press(page, 'Escape');
    expect(await hasFocus('.list .row')).toBe(true);
    await tabTo('.details .back');
    await press(page, 'Enter');
    expect([await textOf(page, '.details h2'), await hasFocus('.details')]).toEqual(['Audit', true]);

    await tabTo('.canvas');
    await press(page, 'ArrowDown');
    const first = await labels(page, '.box:focus');
    await press(page, 'ArrowUp');
    const second = await labels(page, '.box:focus');
    expect(second).not.toBe(first);
    await press(page, 'Enter');
    expect([await labels(page, '.box.selected'), await hasFocus('.canvas, .box')]).toEqual([second, true]);

    await page.locator('#tab-graph').focus();
    await press(page, 'ArrowRight');
    await tabTo('.code');
    await press(page, 'n');
    expect(await textOf(page, '.shape')).toContain('dataset');
  });

  it.each(['light', 'dark'] as const)('passes the accessibility checker in the %s', async (scheme) => {
    const page = await reports.open(STUDY, '', scheme);
    expect(await violationsOn(page)).toEqual([]);
    for (const fragment of ['#result=r3&list=findings', '#file=people.csv&list=files&pane=code', '#step=s5&q=pay']) {
      await page.goto(page.url().replace(/#.*/, fragment));
      await settled(page);
      expect(await violationsOn(page), fragment).toEqual([]);
    }
  });

  it('opens compressed parts, and starts a large project with one box for each script', async () => {
    const page = await reports.open(LARGE);
    expect(await page.locator('#part-overview-0').getAttribute('type')).toBe('application/gzip');
    expect(await page.locator('.box.script').count()).toBe(2);
    await click(page, 'button', /^Fit$/);
    await click(page, '.box.script', 'a.R');
    expect([await page.locator('.box.script').count(), await page.locator('.box.model').count()]).toEqual([1, 15]);
    await click(page, '.list .row', 'm14');
    await click(page, '.details a', 'a.R:30');
    expect(await textOf(page, '.line.current')).toContain('d$g == 14');
  });

  it('keeps hostile names as text', async () => {
    const page = await reports.open(HOSTILE);
    expect(await page.title()).toContain('<b>&.R');
    expect(await labels(page)).toContain(HOSTILE_NAME);
    await click(page, '.list .row', 'lm');
    await click(page, '.details dd a', `${HOSTILE_NAME}y`);
    expect(await textOf(page, '.details h2')).toBe(`column ${HOSTILE_NAME}y`);
    await click(page, '[role=tab]', 'Code');
    expect(await textOf(page, '.code')).toContain(HOSTILE_NAME);
    expect(await page.locator('img, b:has-text("&.R")').count()).toBe(0);
  });
});
