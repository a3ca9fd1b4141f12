import { createRequire } from 'node:module';
import manifest from '../../package.json' with { type: 'json' };
import type * as Server from '../lsp/server.js';

/** The server and its threads are bundles of their own, which no other command loads. */
export function run(): void {
  const { serve } = createRequire(import.meta.url)('./lsp-server.cjs') as typeof Server;
  serve(new URL('lsp-worker.js', import.meta.url), manifest.version);
}
