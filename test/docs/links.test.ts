import { existsSync } from 'node:fs';
import path from 'node:path';
import Slugger from 'github-slugger';
import { expect, test } from 'vitest';
import { filesBelow, PAGES, REPOSITORY, textOf } from './pages.js';

function anchorsOf(page: string): string[] {
  const slugger = new Slugger();
  return (PAGES.get(page) ?? []).flatMap((token) => (token.type === 'heading' ? slugger.slug(token.text) : []));
}

const linksOf = (page: string): string[] =>
  (PAGES.get(page) ?? []).flatMap((token) =>
    (token.type === 'link' || token.type === 'image') && !URL.canParse(token.href) ? token.href : [],
  );

function resolves(link: string, page: string): boolean {
  const [file, anchor] = link.split('#');
  const target = file ? path.posix.join(path.posix.dirname(page), file) : page;
  return existsSync(path.join(REPOSITORY, target)) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test('every relative link and anchor of the Markdown files resolves', () => {
  const broken = [...PAGES.keys()].flatMap((page) =>
    linksOf(page).flatMap((link) => (resolves(link, page) ? [] : `${page}: ${link}`)),
  );
  expect(broken).toEqual([]);
});

test('every page that the code names exists', () => {
  const sources = filesBelow('.').filter((file) => /\.(?:ts|mjs|lua|R)$/.test(file));
  const named = sources.flatMap((file) => textOf(file).match(/docs\/[a-z/-]+\.md/g) ?? []);
  expect(named).not.toEqual([]);
  expect(named.filter((page) => !PAGES.has(page))).toEqual([]);
});

test('the index lists every page of the manual', () => {
  const listed = linksOf('docs/README.md').map((link) => `docs/${link}`);
  const pages = [...PAGES.keys()].filter((page) => /^docs\/.+\//.test(page));
  expect(pages.filter((page) => !listed.includes(page))).toEqual([]);
});
