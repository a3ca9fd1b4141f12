import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export const WORKERS = Math.min(availableParallelism(), 8);

/** Files share their worker's modules, which take longer to load than most tests take to run. */
export const SHARED_MODULES = {
  isolate: false,
  execArgv: ['--import', new URL('test/support/typescript-hooks.mjs', import.meta.url).href],
  experimental: { viteModuleRunner: false, nodeLoader: false },
};

/** These replace a module, for which they need Vitest's own loader and a process each. */
const MOCKING = ['test/models/facts.test.ts', 'test/privacy/git-ignore.test.ts', 'test/program/flowr-edges.test.ts'];

/** These start the command many times each. `npm run test:commands` runs them, so that `npm test` stays short. */
const COMMANDS = [
  'test/cli/!(check|shapes).test.ts',
  'test/{bench,docs,released}/*.test.ts',
  'test/privacy/{outputs,column-values}.test.ts',
  'test/queries/repl.test.ts',
  'test/lsp/protocol.test.ts',
];

// Generous, so that a busy machine fails no test.
const PATIENCE = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    maxWorkers: WORKERS,
    projects: [
      {
        test: {
          name: 'plain',
          include: ['test/**/*.test.ts', 'property-tests/**/*.test.ts'],
          exclude: ['test/packages/**', 'test/browser/**', ...MOCKING, ...COMMANDS],
          ...SHARED_MODULES,
          ...PATIENCE,
        },
      },
      { test: { name: 'commands', include: COMMANDS, ...SHARED_MODULES, ...PATIENCE } },
      { test: { name: 'mocking', include: MOCKING, ...PATIENCE } },
    ],
  },
});
