import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { type Browser, chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { shapeflow } from '../cli/command.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** `$CHROMIUM`, or a browser on the PATH. */
function startBrowser() {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find((file) => existsSync(file));
  if (!executablePath) throw new Error('these tests need Chromium: install it, or name it in $CHROMIUM');
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
  return chromium.launch({ executablePath, args });
}

export type Project = Readonly<Record<string, string>>;

export const settled = (page: Page) => page.waitForSelector('main[aria-busy=false]:not(:has(.graph.drawing))');

/** One browser, and one report for each project. */
export class Reports {
  private readonly folder = mkdtempSync(path.join(tmpdir(), 'shapeflow-browser-'));
  private readonly written = new Map<Project, string>();
  private browser?: Browser;

  /** The command runs in a folder above the project's. */
  fileOf(project: Project): string {
    if (this.written.has(project)) return this.written.get(project);
    const cwd = path.join(this.folder, String(this.written.size));
    for (const [name, text] of Object.entries(project)) {
      const file = path.join(cwd, 'my-machine/study', name);
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
    const { status } = shapeflow(['pipeline', 'my-machine/study', '-f', 'html', '-o', 'report.html'], { cwd });
    expect([0, 3]).toContain(status);
    this.written.set(project, path.join(cwd, 'report.html'));
    return this.written.get(project);
  }

  /** Offline. The test fails if the page logs an error or asks for anything. */
  async open(project: Project, fragment = '', colorScheme: 'light' | 'dark' = 'light') {
    const url = pathToFileURL(this.fileOf(project)).href;
    this.browser ??= await startBrowser();
    const page = await this.browser.newPage({ viewport: { width: 1024, height: 768 }, colorScheme, offline: true });
    page.setDefaultTimeout(60_000);
    const complaints: string[] = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => complaints.push(message.text()));
    page.on('request', (request) => request.url().split('#')[0] === url || complaints.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(complaints).toEqual([]);
    });
    await page.goto(url + fragment);
    await settled(page);
    return page;
  }

  async close() {
    await this.browser?.close();
    rmSync(this.folder, { recursive: true });
  }
}

/** What axe-core finds, as each rule with the elements that break it. */
export async function violationsOn(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(' ')}`);
}
