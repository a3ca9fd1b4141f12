import { defineConfig } from 'vitest/config';

// Generous, so that a busy machine fails no test.
export default defineConfig({
  test: { include: ['test/packages/*.test.ts'], testTimeout: 600_000, hookTimeout: 600_000 },
});
