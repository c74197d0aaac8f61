import { defineConfig } from "@playwright/test";
import { findChrome } from "@webmcp-reference/find-chrome";

// As a user's would be: nothing here turns WebMCP on.
export default defineConfig({
  testDir: "e2e",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  snapshotPathTemplate: "{testDir}/{arg}{ext}",
  use: { launchOptions: { executablePath: findChrome(), args: ["--enable-features=NetworkService"] } },
  projects: [{ name: "native" }, { name: "polyfill", use: { runtime: "polyfill" } }],
});
