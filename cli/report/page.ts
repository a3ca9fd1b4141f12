/** Puts the report into one HTML file that needs nothing else. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { AnalysisRun } from '../../src/program/index.js';
import { partsOf, titleOf } from './collect/index.js';
import { COMPRESSED, elementOf, type Part } from './data.js';
import { pack } from './pack.js';

/** So much data stays plain, for whoever wants to search a page before passing it on. */
const PLAIN_LENGTH = 2 ** 21;

/** The build bundles client/ into these files, beside this module's own bundle. */
const asset = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8');

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

function dataElements(parts: Iterable<Part>): string[] {
  let room = PLAIN_LENGTH;
  return Array.from(parts, ({ name, number, value }) => {
    const json = JSON.stringify(pack(value));
    room -= json.length;
    // Without a `<`, nothing in the data can end its element or open a comment.
    const [type, text] =
      room < 0
        ? [COMPRESSED, gzipSync(json).toString('base64')]
        : ['application/json', json.replaceAll('<', '\\u003c')];
    return `<script type="${type}" id="${elementOf(name, number)}">${text}</script>`;
  });
}

function pageWith(title: string, data: readonly string[]): string {
  const script = asset('report-page.js');
  const hash = createHash('sha256').update(script).digest('base64');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'">
<meta name="generator" content="shapeflow">
<title>${escapeHtml(title)}</title>
<style>${asset('report-page.css')}</style>
</head>
<body>
<noscript>This report needs JavaScript.</noscript>
${data.join('\n')}
<script>${script}</script>
</body>
</html>`;
}

export const renderReport = (run: AnalysisRun, showsOpaque: boolean): string =>
  pageWith(titleOf(run), dataElements(partsOf(run, showsOpaque)));
