/**
 * A comment `#> uses wage state~ laws.csv:floor?; restricted by 2 4` tells of the result on its line: all its sources,
 * `~` for an indirect one and `?` for a possible one, and the lines of its restrictions. It is complete unless the comment
 * ends with `; incomplete`. Several results of one line are parted by `|`. Without a file, a column is people.csv's.
 */
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { lineageOf, type ResultLineage } from '../../src/lineage/index.js';
import { analyseProgram } from '../support/analyse.js';
import { caseFiles, readCases } from '../support/cases.js';

const DATA = {
  'people.csv':
    'id,age,wage,hours,state,sex,w\n1,22,19,25,B,f,4\n2,39,30,30,C,m,2\n3,64,18,35,B,m,5\n4,43,29,40,C,f,3\n',
  'laws.csv': 'state,floor,region\nB,7,n\nC,9,s\n',
};

function printed({ sources, restrictions, complete }: ResultLineage): string {
  const columns = sources.map(
    ({ file, column, how, possible }) =>
      `${file === 'people.csv' ? '' : `${file}:`}${column}${how === 'indirect' ? '~' : ''}${possible ? '?' : ''}`,
  );
  const lines = restrictions.map(({ line }) => line).join(' ');
  return [`uses ${columns.join(' ')}`.trim(), lines && `restricted by ${lines}`, !complete && 'incomplete']
    .filter(Boolean)
    .join('; ');
}

const sorted = (text: string): string =>
  text.replace(/(?<=uses )[^;|]*[^;| ]/g, (columns) => columns.split(' ').sort().join(' '));

for (const file of caseFiles('lineage')) {
  describe(path.basename(file), () => {
    for (const { title, program, expectations } of readCases(file)) {
      test(title, async () => {
        const entries = Object.keys(program).filter((name) => /^(main|\d\w*)\.(R|Rmd)$/.test(name));
        const { results } = lineageOf((await analyseProgram({ ...program, ...DATA }, { traces: true }, entries)).run);
        const found = expectations.map((at) => {
          const own = results.filter((result) => result.file === at.file && result.line === at.line);
          return `${at.line}: ${sorted([...new Set(own.map(printed))].join(' | '))}`;
        });
        expect(expectations).not.toEqual([]);
        expect(found).toEqual(expectations.map(({ line, text }) => `${line}: ${sorted(text)}`));
      });
    }
  });
}
