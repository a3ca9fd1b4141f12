import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import Slugger from 'github-slugger';
import { marked, type MarkedToken } from 'marked';
import { expect, test } from 'vitest';

const repository = fileURLToPath(new URL('../..', import.meta.url));
const git = (...words: string[]): string[] =>
  execFileSync('git', words, { cwd: repository, encoding: 'utf8' }).trim().split('\n');

function tokensOf(page: string): MarkedToken[] {
  const tokens: MarkedToken[] = [];
  void marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => void tokens.push(token as MarkedToken));
  return tokens;
}

function anchorsOf(page: string): string[] {
  const slugger = new Slugger();
  return tokensOf(page).flatMap((token) => (token.type === 'heading' ? slugger.slug(token.text) : []));
}

const linksOf = (page: string): string[] =>
  tokensOf(page).flatMap((token) =>
    (token.type === 'link' || token.type === 'image') && !URL.canParse(token.href) ? token.href : [],
  );

function resolves(link: string, page: string): boolean {
  const [file, anchor] = link.split('#');
  const target = file ? path.resolve(path.dirname(page), file) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test('every relative link and anchor of the Markdown files resolves', () => {
  const broken = git('ls-files', '*.md').flatMap((name) => {
    const page = path.join(repository, name);
    return linksOf(page).flatMap((link) => (resolves(link, page) ? [] : `${name}: ${link}`));
  });
  expect(broken).toEqual([]);
});

test('every page that the code names exists', () => {
  const named = git('grep', '-ohIE', 'docs/[a-z/-]+[.]md', '--', '.', ':!CHANGELOG.md');
  expect(named.filter((page) => !existsSync(path.join(repository, page)))).toEqual([]);
});

test('the index lists every page of the manual', () => {
  const listed = linksOf(path.join(repository, 'docs/README.md')).map((link) => `docs/${link}`);
  expect(git('ls-files', 'docs/*/*.md').filter((page) => !listed.includes(page))).toEqual([]);
});
