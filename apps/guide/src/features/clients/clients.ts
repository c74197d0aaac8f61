export interface Client {
  /** Its key in results.json. */
  id: string;
  title: string;
  use: string;
  /** Where a refusal or a decline shows. */
  failure: string;
  /** The files that the tests start it with, from the package's folder. */
  setup: string[];
}

export const CLIENTS: readonly Client[] = [
  {
    id: "playwright",
    title: "Playwright",
    use: "Your own code lists and calls tools through page.webmcp. It sees native tools only.",
    failure:
      "callTool resolves with the site’s result, which has isError: true. Your code must pass that on.",
    setup: ["src/adapters/playwright.ts"],
  },
  {
    id: "playwright-mcp",
    title: "Playwright MCP",
    use: "After browser_navigate, each native tool of the page is an MCP tool named webmcp_<name>. Save the second file, and put its path in the first. Add --executable-path to choose the browser.",
    failure: "The MCP result has isError: true, because the site’s result does.",
    setup: ["setups/playwright-mcp.json", "setups/playwright-mcp.config.json"],
  },
  {
    id: "puppeteer",
    title: "Puppeteer",
    use: "Your own code lists and calls tools through page.webmcp. It sees native tools only.",
    failure: "The status is “Completed”, and the output has isError: true. Your code must pass that on.",
    setup: ["src/adapters/puppeteer.ts"],
  },
  {
    id: "chrome-devtools-mcp",
    title: "Chrome DevTools MCP",
    use: "After navigate_page, the model uses list_webmcp_tools and execute_webmcp_tool, whose input is JSON text. It sees native tools only. Add --executablePath for a browser other than Chrome.",
    failure: "The MCP result has no error flag. Its text has the site’s isError, code and reason.",
    setup: ["setups/chrome-devtools-mcp.json"],
  },
  {
    id: "bridge",
    title: "Our bridge",
    use: "It opens the address itself, and serves each tool under its own name, native or polyfilled. Put in the path of your clone and your site’s address.",
    failure: "The MCP result has isError: true.",
    setup: ["setups/bridge.json"],
  },
];
