import { defineConfig } from 'vitest/config';
import { SHARED_MODULES, WORKERS } from '../../vitest.config.js';

export default defineConfig({
  test: {
    include: ['test/packages/*.test.ts'],
    maxWorkers: WORKERS,
    ...SHARED_MODULES,
    // Generous, so that a busy machine fails no test.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
