/** Comments, which the syntax tree leaves out. */
import type { TreeSitterExecutor } from '@eagleoutice/flowr/r-bridge/lang-4.x/tree-sitter/tree-sitter-executor.js';

export interface Comment {
  /** Offsets into the text, from the `#` to the end of the line. */
  readonly start: number;
  readonly end: number;
  readonly line: number;
}

export function commentsIn(engine: TreeSitterExecutor, text: string): Comment[] {
  const tree = engine.parse({ request: 'text', content: text });
  try {
    return tree.rootNode
      .descendantsOfType('comment')
      .map(({ startIndex, endIndex, startPosition }) => ({
        start: startIndex,
        end: endIndex,
        line: startPosition.row + 1,
      }));
  } finally {
    tree.delete();
  }
}
