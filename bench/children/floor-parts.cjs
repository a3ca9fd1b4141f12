// The floor, step by step. Prints the processor time of each step in seconds.
const { stopwatch } = require('./stopwatch.cjs');

const { lap, print } = stopwatch();
const { inFlowr, startEngine } = require('./engine.cjs');

const { normalizeTreeSitterTreeToAst } = inFlowr('./r-bridge/lang-4.x/tree-sitter/tree-sitter-normalize');
const { decorateAst } = inFlowr('./r-bridge/lang-4.x/ast/model/processing/decorate');

/** All that the normalizer asks of a node. It would otherwise ask through WebAssembly as it goes. */
function copyOf({ id, type, text, hasError, startPosition, endPosition, children }) {
  return { id, type, text, hasError, startPosition, endPosition, children: children.map(copyOf) };
}

lap('load');
startEngine().then((engine) => {
  lap('WebAssembly');
  const parsed = engine.parse({ request: 'file', content: process.argv[2] });
  lap('parse');
  const rootNode = copyOf(parsed.rootNode);
  lap('tree');
  const ast = normalizeTreeSitterTreeToAst([{ parsed: { rootNode } }], false);
  lap('normalizer');
  decorateAst(ast, {});
  lap('ids');
  print();
});
