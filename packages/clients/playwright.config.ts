import { siteConfig } from "@webmcp-reference/site-checks";

// Each client starts a browser of its own, on native WebMCP: four of the five see no polyfill.
export default {
  ...siteConfig("clients", ["shop", "booking", "newspaper", "forms"]),
  // Playwright's MCP server can hold each of the shop's eight calls for 6 s.
  timeout: 180_000,
  workers: 2,
  projects: [
    // One at a time, because a recording run writes one file, and the matrix reads what the bare pages gave.
    { name: "recorded", testIgnore: "slow-person.spec.ts", workers: 1 },
    { name: "waiting", testMatch: "slow-person.spec.ts" },
  ],
};
