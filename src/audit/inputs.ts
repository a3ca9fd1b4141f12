/** Where downloaded files come from. */
import { addTo, cached, groupBy } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import type { AnalysisRun } from '../program/run.js';
import { isTemporary, UNKNOWN_PART } from '../project/paths.js';
import { pathOf } from '../recognizer/files.js';
import { codeOf } from '../recognizer/text.js';

const urlsByCall = cached(({ facts }: AnalysisRun) =>
  groupBy(
    facts.files.filter(({ location }) => location?.status === 'url'),
    ({ node }) => node,
  ),
);

const urlsReadAt = (run: AnalysisRun, call: Expr): string[] =>
  (urlsByCall(run).get(call) ?? []).flatMap((access) => pathOf(run, access) ?? []);

/** The URL that a call which makes this file fetches. Of a shell command, only the start that it spells is known. */
export function originOf(run: AnalysisRun, writer: Expr, name: string): string | undefined {
  const urls = urlsReadAt(run, writer);
  const same = urls.find((url) => url.endsWith(`/${name}`));
  if (urls.length > 0) return same ?? (urls.length === 1 ? urls[0] : UNKNOWN_PART);
  const spelt = /\b(?:wget|curl)\b.*?\b((?:https?|ftp):\/\/[^\s"']+)/.exec(codeOf(writer))?.[1];
  return spelt === undefined || spelt.endsWith(`/${name}`) ? spelt : spelt + UNKNOWN_PART;
}

const urlsOfTemporaries = cached((run: AnalysisRun) => {
  const urls = new Map<string | undefined, string[]>();
  for (const access of run.facts.files) {
    if (access.access !== 'write' || !isTemporary(access.path?.text ?? '')) continue;
    for (const url of urlsReadAt(run, access.node)) addTo(urls, pathOf(run, access), url);
  }
  return urls;
});

/** A temporary file stands for what is downloaded to it. */
export function rawInputs(run: AnalysisRun, paths: readonly string[]): string[] {
  const raw = paths.flatMap((path) => (isTemporary(path) ? (urlsOfTemporaries(run).get(path) ?? []) : path));
  return [...new Set(raw)].sort();
}
