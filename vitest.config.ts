import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages,conformance,scripts}/**/*.test.{ts,tsx}"],
    exclude: ["**/{node_modules,.next,.medusa,dist}/**", "conformance/outside/**"],
    testTimeout: 30_000,
  },
});
