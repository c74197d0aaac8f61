export interface Cause {
  /** Its key among the reproductions in results.json. */
  id: string;
  title: string;
  what: string;
  remedy: string;
  /** The slug of the pattern by which a site copes. */
  pattern?: string;
  /** The bare page, and the start of the title of the test that runs it. */
  reproduction: [page: string, test: string];
}

export const CAUSES: readonly Cause[] = [
  {
    id: "no-error-flag",
    title: "Chrome DevTools MCP flags no failure",
    what: "It puts the tool’s result in the text of a successful MCP result. A model can read the failure there, but its app sees a success.",
    remedy:
      "No result of a site sets the flag. A throw does not either, and three of the other four clients lose its message. So return the failure, and say it plainly.",
    pattern: "errors-as-results",
    reproduction: ["refusal", "chrome-devtools-mcp flags no failure"],
  },
  {
    id: "accents",
    title: "A result with an accent reaches Puppeteer as text",
    what: "Over the DevTools protocol, Chromium leaves a result unparsed if it has a Latin-1 letter such as é. Code that reads output.isError then takes a refusal for a success.",
    remedy: "Parse the output when it is JSON text, as Puppeteer’s set-up below does.",
    reproduction: ["accents", "a result with an accent reaches Puppeteer"],
  },
  {
    id: "tool-id",
    title: "The newest Puppeteer and Chrome DevTools MCP need a later browser",
    what: "They know a tool by a toolId, which this browser does not send. They list one tool of a page, and cannot call it.",
    remedy: "With this browser, use the releases in the matrix. A site can do nothing about it.",
    reproduction: ["refusal", "the newest Puppeteer and chrome-devtools-mcp"],
  },
  {
    id: "stale-list",
    title: "Playwright MCP keeps its list until the next snapshot",
    what: "A call of a page’s tool takes no snapshot, so a tool that the call adds is not found.",
    remedy:
      "The shop lists every step of a purchase from the start. A form is a tool only while it is on the page, so after the desk’s open_page, or a step of its warranty claim, the model must call browser_snapshot.",
    pattern: "stale-list",
    reproduction: ["stale-list", "Playwright's MCP server keeps its list"],
  },
  {
    id: "late-tool",
    title: "Playwright MCP misses a tool that comes after load",
    what: "It reads the tools as the navigation ends, which can be before an app has hydrated.",
    remedy: "The four sites register their first tools from the server’s HTML.",
    pattern: "tools-at-load",
    reproduction: ["late-tool", "Playwright's MCP server misses a tool"],
  },
  {
    id: "gives-up",
    title: "Playwright MCP gives up after 30 seconds, and does not cancel",
    what: "The question stays open. The person can still approve what the model was told had failed.",
    remedy:
      "In the shop, a second call gets the one order, before or after the approval. After a late approval the other sites ask the person again, and booking names the appointment that they already have.",
    pattern: "client-gives-up",
    reproduction: ["question", "Playwright's MCP server gives up"],
  },
  {
    id: "slow-results",
    title: "Playwright MCP holds a result for 5 seconds after an aborted response",
    what: "It waits for the call’s requests to finish, and an aborted one never does. Chromium reports many of Next.js’s prefetches and streamed replies as aborted.",
    remedy: "The result is late but right. Calls to the shop and to booking often meet this.",
    reproduction: ["aborted-fetch", "Playwright's MCP server holds a result"],
  },
  {
    id: "blocked",
    title: "Chrome DevTools MCP answers nothing else while a form waits",
    what: "It runs one call at a time on a page, so even a listing waits until the person has answered.",
    remedy:
      "The journeys need no second call meanwhile. Say in the tool’s description that it waits for the person.",
    pattern: "form-review",
    reproduction: ["waiting-form", "chrome-devtools-mcp answers nothing else"],
  },
  {
    id: "navigating-form",
    title: "Playwright gets no answer from a form that loads a page",
    what: "It calls from inside the old page, so it gets null, or an error if the next page comes first. Puppeteer gets the new page’s JSON-LD.",
    remedy:
      "Offer the same content through a tool that stays in the page, as the desk’s read_help_article does.",
    pattern: "form-navigates",
    reproduction: ["navigating-form", "Playwright gets no answer from a form"],
  },
  {
    id: "frames",
    title: "Playwright’s page.webmcp leaves out the tools of a frame",
    what: "As its docs say, it covers the main frame alone. Its MCP server gathers the tools of every frame.",
    remedy: "Use frame.webmcp for a widget. The four journeys need only the top document’s tools.",
    reproduction: ["frame", "Playwright's page.webmcp leaves out"],
  },
];
