import type { AnalysisRun } from '../../program/index.js';
import type { Report, Rule } from '../rule.js';

function wrongCases(run: AnalysisRun): Report[] {
  return run.facts.files.flatMap(({ node, path, location, dead }): Report[] => {
    if (dead || !path || location?.guess !== 'case') return [];
    const message = `\`${path.text}\` differs in case from the file, so it is not found on Linux`;
    return [{ node, message, suggestion: `the file is ${run.displayPath(location.path)}` }];
  });
}

export default {
  severity: 'warning',
  stops: true,
  summary: 'A path that differs in case from the file',
  doc: 'It works on Windows and macOS, and fails on Linux.',
  example: 'source("Helpers.R")',
  exampleFiles: { 'helpers.R': 'half <- function(x) x / 2' },
  find: wrongCases,
} satisfies Rule;
