/** Puts the report into one HTML file that needs nothing else. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { AnalysisRun } from '../../src/program/index.js';
import type { Pipeline } from '../../src/recognizer/index.js';
import { collectReport } from './collect.js';
import { DATA_ELEMENT } from './data.js';

/** The build bundles client/ into these files, beside this module's own bundle. */
const asset = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8');

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

export function renderReport(run: AnalysisRun, pipeline: Pipeline, all: boolean): string {
  const data = collectReport(run, pipeline, all);
  const script = asset('report-page.js');
  const hash = createHash('sha256').update(script).digest('base64');
  // Without a `<`, nothing in the data can end its element or open a comment.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'">
<title>${escapeHtml(data.title)}: data pipeline</title>
<style>${asset('report-page.css')}</style>
</head>
<body>
<noscript>This report needs JavaScript to draw the pipeline.</noscript>
<script type="application/json" id="${DATA_ELEMENT}">${json}</script>
<script>${script}</script>
</body>
</html>`;
}
