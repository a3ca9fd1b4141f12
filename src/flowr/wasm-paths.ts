/** Lets a user's own flowR analyzer start in any working directory. */
import { TreeSitterExecutor } from '@eagleoutice/flowr/r-bridge/lang-4.x/tree-sitter/tree-sitter-executor.js';
import { installedWasm } from './engine.js';

let done = false;

/** Paths that the user gives or configures still come first. */
export function defaultToInstalledWasm(): void {
  if (done) return;
  done = true;
  const initialize = TreeSitterExecutor.initTreeSitter.bind(TreeSitterExecutor);
  TreeSitterExecutor.initTreeSitter = (config, grammar, runtime) => {
    const [ownGrammar, ownRuntime] = installedWasm();
    return initialize(
      config,
      grammar ?? config?.wasmPath ?? ownGrammar,
      runtime ?? config?.treeSitterWasmPath ?? ownRuntime,
    );
  };
}
