// `npx playwright test` in this folder: a test for each rule, on the main targets. The command does much more.
import { defineConfig } from "@playwright/test";
import { MAIN_TARGETS } from "./targets/index.ts";

export default defineConfig({
  testMatch: "rules.spec.ts",
  projects: MAIN_TARGETS.map((name) => ({ name })),
  fullyParallel: true,
  workers: 2,
  // The session bounds every step itself, and records a hang as that rule's result.
  timeout: 0,
  // Functions are sent to the page as source text, so Node loads them and no transpiler rewrites them.
  build: { external: ["**/conformance/*/**"] },
});
