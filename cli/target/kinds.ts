/** What a file is, by its name and by how it starts and ends. */
import { statSync } from 'node:fs';
import { fileStart, fileChunks } from '../../src/project/formats/bytes.js';
import { isScriptName, nameOf } from '../../src/project/paths.js';
import { CONFIG_FILE } from '../../src/project/root.js';

const OTHER_SCRIPT = /\.(?:rprofile|s|py|jl|m|do|ado|sas|sps|sql|stan|sh)$/i;
const NOTEBOOK = /\.(?:rmd|qmd|rnw|snw|rmarkdown|rhtml|rtex|rpres|ipynb)$/i;
const SETTINGS = /^(?:\.gitignore|\.Renviron|DESCRIPTION|NAMESPACE|renv\.lock|_quarto\.yml|.+\.Rproj)$/;
/** What people call their reports, and no script takes for data. */
const REPORT = /\.(?:html?|sarif|mmd|mermaid|dot|gv|md|diff|patch|log)$/i;

/** What a file is that no report would be named like. */
export function kindByName(path: string): string | undefined {
  if (NOTEBOOK.test(path)) return 'a notebook';
  if (isScriptName(path) || OTHER_SCRIPT.test(path)) return 'a script';
  return nameOf(path) === CONFIG_FILE || SETTINGS.test(nameOf(path)) ? "one of a project's settings files" : undefined;
}

export const isReportName = (path: string): boolean => REPORT.test(path);

const SAMPLE_BYTES = 4096;
const REPORT_STARTS = [
  /^\{\s*"schemaVersion":/,
  /^\{\s*"\$schema": "[^"]*sarif[^]*"name": "shapeflow"/,
  /^\{"[\w-]+":\{.*"\.meta":\{"timing":/,
  /^<!doctype html>[^]*<meta name="generator" content="shapeflow">/,
  /^(?:flowchart TD|digraph pipeline \{)\n/,
  /^Query: /,
  /^### Results that this change touches\n/,
  /^# Audit of [^]*^## Will it run/m,
  /^--- .*\n\+\+\+ .*\n@@ /,
  /^(?:.+:)?\d+:\d+ \S+(?: \(\w+\))?: /,
];
const REPORT_ENDS = [
  /^\d+ results?, (?:\d+ not )?complete\./m,
  /^\d+ results?: \d+ (?:changed|unsure|added|removed|unchanged)\b/m,
  /^(?:\d+ of \d+ definitions? resolved \(\d+%\)|No definitions)\./m,
  /^(?:Nothing found|\d+ errors? and \d+ warnings?) in \d+ scripts?\.$/m,
  /^ {2}.+: (?:will fail at|may fail at|no failure found|not checked)/m,
  /"\.meta":\{"timing":\d+\}\}\n$/,
];

/** Whether the file is empty or what some command of ours printed, so that replacing it loses nothing. */
export function isOwnReport(path: string): boolean {
  const start = fileStart(path, SAMPLE_BYTES);
  if (start === '' || REPORT_STARTS.some((pattern) => pattern.test(start))) return true;
  const end = Buffer.concat([...fileChunks(path, Math.max(0, statSync(path).size - SAMPLE_BYTES))]).toString();
  return REPORT_ENDS.some((pattern) => pattern.test(end));
}
