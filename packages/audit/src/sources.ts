import type { Source } from "./rule.ts";

const draft = (section: string, anchor: string): Source => ({
  title: `The draft: ${section}`,
  url: `https://webmachinelearning.github.io/webmcp/#${anchor}`,
});
const chrome = (title: string, page: string): Source => ({
  title: `Chrome: ${title}`,
  url: `https://developer.chrome.com/docs/ai/webmcp/${page}`,
});

export const SOURCES = {
  api: draft("document.modelContext", "dom-document-modelcontext"),
  registerTool: draft("registerTool", "dom-modelcontext-registertool"),
  getTools: draft("getTools", "dom-modelcontext-gettools"),
  inputSchema: draft("inputSchema", "dom-modelcontexttool-inputschema"),
  outputSchema: draft("outputSchema", "dom-modelcontexttool-outputschema"),
  readOnlyHint: draft("readOnlyHint", "dom-toolannotations-readonlyhint"),
  consequentialHint: draft("consequentialHint", "dom-toolannotations-consequentialhint"),
  exposedTo: draft("exposedTo", "dom-modelcontextregistertooloptions-exposedto"),
  execute: draft("invoking execute", "invoke-the-execute-callback"),
  cancel: draft("cancelling a call", "cancel-a-pending-tool-execution"),
  policy: draft("Permissions Policy", "permissions-policy"),
  injection: draft("prompt injection", "prompt-injection"),
  poisoning: draft("tool poisoning", "metadata-description-attacks"),
  outputInjection: draft("output injection", "output-injection-attacks"),
  misrepresentation: draft("misrepresentation of intent", "misrepresentation-of-intent"),
  overParameterised: draft("over-parameterization", "privacy-leakage-over-parameterization"),
  practices: chrome("best practices", "best-practices"),
  security: chrome("tool security", "secure-tools"),
  imperative: chrome("the imperative API", "imperative-api"),
  forms: chrome("the declarative API", "declarative-api"),
  mcpTools: {
    title: "MCP: tools",
    url: "https://modelcontextprotocol.io/specification/2025-11-25/server/tools",
  },
} satisfies Record<string, Source>;

/** From Chrome's guidance, in characters. */
export const BUDGETS = { name: 30, description: 500, parameterDescription: 150, result: 1500 };

/** Where `npm start` serves the guide. */
export const GUIDE = "http://localhost:4100";
