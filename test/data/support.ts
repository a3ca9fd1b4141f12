import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';

export const FIXTURES = path.join(import.meta.dirname, 'fixtures');

export const fixture = (name: string) => readFileSync(path.join(FIXTURES, name));

/** A folder for this test file; the function that it gives writes a file there and returns its path. */
export function scratchFiles() {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'shapeflow-data-')));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name: string, contents: string | Uint8Array) => {
    writeFileSync(path.join(folder, name), contents);
    return path.join(folder, name);
  };
}

/** Files in the binary formats, which scripts/make-table-fixtures.R writes. */
export const TABLES = path.join(import.meta.dirname, 'tables');
