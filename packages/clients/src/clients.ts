import { openBridge } from "./adapters/bridge.ts";
import { openDevtoolsMcp } from "./adapters/chrome-devtools-mcp.ts";
import { openPlaywrightMcp } from "./adapters/playwright-mcp.ts";
import { openPlaywright } from "./adapters/playwright.ts";
import { openPuppeteer } from "./adapters/puppeteer.ts";
import type { Open } from "./client.ts";

/** In the order of the matrix's columns. `dependency` is the package whose version is recorded. */
export const CLIENTS = {
  playwright: { dependency: "@playwright/test", open: openPlaywright },
  "playwright-mcp": { dependency: "@playwright/mcp", open: openPlaywrightMcp },
  puppeteer: { dependency: "puppeteer-core", open: openPuppeteer },
  "chrome-devtools-mcp": { dependency: "chrome-devtools-mcp", open: openDevtoolsMcp },
  bridge: { dependency: "@webmcp-reference/bridge", open: openBridge },
} satisfies Record<string, { dependency: string; open: Open }>;

/** Releases that need a later browser than the matrix has. A reproduction runs them. */
export const NEWEST = {
  "puppeteer-newest": { dependency: "puppeteer-core-newest" },
  "chrome-devtools-mcp-newest": { dependency: "chrome-devtools-mcp-newest" },
};
