/** flowR's tree-sitter engine, which only flowR's own analyses need. Import this module on demand. */
import { createRequire } from 'node:module';
import { TreeSitterExecutor } from '@eagleoutice/flowr/r-bridge/lang-4.x/tree-sitter/tree-sitter-executor.js';

let engine: Promise<TreeSitterExecutor> | undefined;

/** flowR's default paths to its WebAssembly files are relative to the working directory. */
export function installedWasm(): [grammar: string, runtime: string] {
  const besideFlowr = createRequire(createRequire(import.meta.url).resolve('@eagleoutice/flowr/package.json'));
  return [
    besideFlowr.resolve('@eagleoutice/tree-sitter-r/tree-sitter-r.wasm'),
    besideFlowr.resolve('web-tree-sitter/tree-sitter.wasm'),
  ];
}

async function startEngine(): Promise<TreeSitterExecutor> {
  await TreeSitterExecutor.initTreeSitter(undefined, ...installedWasm());
  return new TreeSitterExecutor();
}

export const sharedEngine = (): Promise<TreeSitterExecutor> => (engine ??= startEngine());
