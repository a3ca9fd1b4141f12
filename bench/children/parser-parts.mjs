// Our own way from text to syntax, in the steps of floor-parts.cjs. It is bundled as CommonJS before it runs.
import { readFileSync } from 'node:fs';
import { LineCounter } from '../../src/flowr/lines.ts';
import { Lowering } from '../../src/flowr/lower.ts';
import { NodeMaker } from '../../src/flowr/nodes.ts';
import { outlineOf } from '../../src/flowr/outline.ts';
import { Token } from '../../src/flowr/token.ts';
import { TreeBuilder } from '../../src/flowr/token-tree.ts';
import { linkParents } from '../../src/flowr/walk.ts';
import { inFlowr } from './engine.cjs';
import { stopwatch } from './stopwatch.cjs';

const { lap, print } = stopwatch();
const normalizer = inFlowr('./r-bridge/lang-4.x/tree-sitter/tree-sitter-normalize');
const normalize = normalizer.normalizeTreeSitterTreeToAst;
normalizer.normalizeTreeSitterTreeToAst = (...args) => {
  lap('ids');
  const ast = normalize(...args);
  lap('normalizer');
  return ast;
};

const text = readFileSync(process.argv[2], 'utf8').replace(/\r\n?/g, '\n');
const outline = outlineOf(text);
lap('parse');
const [builder, make] = [new TreeBuilder(outline, new LineCounter(text)), new NodeMaker({ text })];
let id = 0;
const ids = { next: () => id++, fresh: () => id++ };
for (const statement of outline.statements.filter(({ error }) => !error)) {
  const tree = builder.tree(statement);
  lap('tree');
  if (tree instanceof Token) linkParents(new Lowering(make, ids).statement(tree));
  lap('ids');
}
print();
