import { defineConfig } from "vitest/config";

// One file at a time and apart from the unit tests, because the polyfill gives a frame only 500 ms to answer.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    fileParallelism: false,
    maxConcurrency: 2,
    testTimeout: 900_000,
    hookTimeout: 120_000,
  },
});
