import { runAnalysis } from '../../src/program/index.js';
import type { Script } from '../../src/flowr/syntax.js';
import { inventoryLoops } from '../../src/loops/index.js';
import { promotionEdits } from '../../src/loops/rewrite.js';
import { editFile } from '../../src/project/edit-file.js';

export async function promote(code: string) {
  const run = await runAnalysis({ code });
  if (run.problems.length > 0) throw new Error(`${run.problems[0]?.message}\n${code}`);
  const loops = inventoryLoops(run);
  const { text } = run.entries[0] as Script;
  return {
    loops: loops.map(({ report }) => report),
    text: editFile(Buffer.from(code), text, promotionEdits(run.facts, loops)).toString(),
  };
}
