import { lineageOf } from '../../src/lineage/index.js';
import { analyseInput } from '../input.js';
import type { CommandOptions } from '../options.js';
import { finish, jsonDocument } from '../output.js';

export async function run(paths: readonly string[], options: CommandOptions<'json'>): Promise<void> {
  const analysis = await analyseInput(paths, options, { traces: true, wantsEdges: false });
  finish(analysis, jsonDocument(analysis, lineageOf(analysis)), options);
}
