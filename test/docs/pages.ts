import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { marked, type MarkedToken } from 'marked';

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));

const NOT_WRITTEN_BY_US = /^(?:\..*|node_modules|dist|generated)$/;

/** Paths from the top of the repository, with `/`. */
export const filesBelow = (folder: string): string[] =>
  readdirSync(path.join(REPOSITORY, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_WRITTEN_BY_US.test(name))
    .flatMap((entry) => {
      const file = path.posix.join(folder, entry.name);
      return entry.isDirectory() ? filesBelow(file) : file;
    });

export const textOf = (file: string): string => readFileSync(path.join(REPOSITORY, file), 'utf8');

/** The tokens of every Markdown file, at any depth. */
export const PAGES = new Map(
  filesBelow('.')
    .filter((file) => file.endsWith('.md'))
    .map((file) => {
      const tokens: MarkedToken[] = [];
      void marked.walkTokens(marked.lexer(textOf(file)), (token) => void tokens.push(token as MarkedToken));
      return [file, tokens];
    }),
);
