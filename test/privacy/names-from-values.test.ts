import { describe, expect, it } from 'vitest';
import { analyze, printShape } from '../../src/index.js';

const READERS = ['read.csv', 'readr::read_csv', 'function(f) data.table::fread(f, header = TRUE)'];

const read = (reader: string, name: string, text: string) =>
  analyze({ sources: { 'main.R': `d <- (${reader})("${name}")`, [name]: text } });

describe.each(READERS)('%s', (reader) => {
  it.each(['Zq,1980-01-02\nBob,1981-02-03\n', '7,Zq,52000\n9,Bob,61000\n', 'Zq,1980\nBob,1975\n'])(
    'shows no cell of the record that it takes for the header of %j',
    async (text) => {
      const { bindings, problems } = await read(reader, 'a.csv', text);
      expect(JSON.stringify(bindings)).not.toContain('Zq');
      expect(problems.map(({ message }) => message).join()).toContain('looks like data');
    },
  );

  it.each([
    'country,2019,2020\nChad,1500,2500\n',
    'item,1,2,3\na,2,1,3\n',
    'id,2019\n1,1500\n',
    'day,2020-01-22\na,3\n',
  ])('shows the numbers and dates that label the columns of %j', async (text) => {
    const analysis = await read(reader, 'a.csv', text);
    expect(analysis.shapeAt('1@d')).toMatchObject({ kind: 'dataset', complete: true });
  });
});

describe('a list in a file', () => {
  it('hides the names that are keys, and still has its members under them', async () => {
    const sources = {
      'main.R': 'users <- jsonlite::fromJSON("a.json")\none <- users[["ann@x.example"]]',
      'a.json': '{"ann@x.example": {"age": 1}, "Zq@x.example": {"age": 2}}',
    };
    const analysis = await analyze({ sources });
    expect(JSON.stringify(analysis.bindings)).not.toContain('Zq');
    expect(printShape(analysis.shapeAt('2@one'))).toContain('age =');
  });

  it('shows the names of its parts', async () => {
    const analysis = await read('jsonlite::fromJSON', 'a.json', '{"wave2019": {"n": 1}, "wave2020": {"n": 2}}');
    expect(printShape(analysis.shapeAt('1@d'))).toContain('wave2020');
  });
});
