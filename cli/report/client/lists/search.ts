/** What a search text finds. Every word must occur, in any case. */
import type { FileEntry, Step } from '../../../../src/recognizer/pipeline.js';
import { baseName, isOpaque, placeOfStep, resultOf } from '../../../pipeline/labels.js';
import type { ColumnIndex } from '../../data.js';
import { chip, span } from '../dom.js';
import { nounOf } from '../flow.js';
import { openPart } from '../parts.js';
import type { Report } from '../report.js';
import { fileGroups, findingGroups, group } from './groups.js';
import { resultRow, row, stepRow } from './rows.js';

const FIRST_HITS = 30;

export class Search {
  readonly text: string;
  private readonly words: readonly string[];

  constructor(text = '') {
    this.text = text.trim().toLowerCase();
    this.words = this.text.split(/\s+/).filter(Boolean);
  }

  get isEmpty(): boolean {
    return this.words.length === 0;
  }

  matches(...texts: (string | undefined)[]): boolean {
    const text = texts.join(' ').toLowerCase();
    return this.words.every((word) => text.includes(word));
  }

  matchesStep(step: Step): boolean {
    return this.matches(nounOf(step), resultOf(step), step.inputs.join(' '), step.code, placeOfStep(step));
  }

  matchesFile({ path, status }: FileEntry): boolean {
    return this.matches(path, status);
  }
}

/** In the order of a column's life: the inputs that hold it, the steps that make it, the files that it is saved to. */
function columnGroup(report: Report, index: ColumnIndex, title: string, test: (name: string) => boolean): Node[] {
  const inFiles = (isMade: boolean): (() => HTMLElement)[] =>
    index.files
      .filter(({ path }) => (report.file(path)?.status === 'generated') === isMade)
      .flatMap(({ path, columns }) =>
        columns
          .filter(({ name }) => test(name))
          .map(
            ({ name }) =>
              () =>
                row({ file: path, column: name }, [chip('file', 'in file'), span('name', name)], path),
          ),
      );
  const made = index.makers.flatMap(({ step, file, line, code, columns }) =>
    columns.filter(test).map((name) => () => {
      const head = [chip('data', 'made'), span('name', name), span('place', `${baseName(file)}:${line}`)];
      return row({ step, pane: 'code' }, head, code);
    }),
  );
  return group(title, [...inFiles(false), ...made, ...inFiles(true)], (toRow) => toRow(), FIRST_HITS);
}

/** All but the steps, which take a large project a moment to open. */
export async function quickHits(report: Report, search: Search): Promise<Node[]> {
  const index = await openPart('columns');
  const isExact = (name: string): boolean => name.toLowerCase() === search.text;
  const results = report.listed.filter(({ kind, title, variant, detail, file, line }) =>
    search.matches(kind, title, variant, detail, `${file}:${line}`),
  );
  return [
    ...columnGroup(report, index, 'The column', isExact),
    ...group('Results', results, (result) => resultRow(result), FIRST_HITS),
    ...fileGroups(report.overview.files.filter((file) => search.matchesFile(file))),
    ...columnGroup(report, index, 'Columns', (name) => !isExact(name) && search.matches(name)),
    ...findingGroups(report, ({ file, rule, message }) => search.matches(file, rule, message)),
  ];
}

export async function stepHits(report: Report, search: Search): Promise<Node[]> {
  const flow = await report.flow();
  const steps = flow.pipeline.steps.filter((step) => search.matchesStep(step));
  const opaqueLast = steps.sort((a, b) => Number(isOpaque(a)) - Number(isOpaque(b)));
  return group('Steps', opaqueLast, (step) => stepRow(flow, step), FIRST_HITS);
}
