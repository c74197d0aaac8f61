// Adapts the helpers to older versions of the API, so that one difference fails one rule and not fifty.
// The rules about these differences call `page.context` directly.
import type { Page } from "./page.ts";
import type { Dialect } from "./protocol.ts";

export function adapt(page: Page, dialect: Dialect): void {
  Object.defineProperty(page, "context", {
    get: () => document.modelContext ?? Reflect.get(navigator, "modelContext"),
  });
  page.inputSchemaOf = ({ inputSchema }) =>
    typeof inputSchema === "string" ? JSON.parse(inputSchema) : inputSchema;
  if (dialect === "draft") return;

  page.call = async (tool, input = {}, ...options) => {
    const handle = typeof tool === "string" ? await page.tool(tool) : tool;
    const { context } = page;
    if (dialect === "by-name") {
      return JSON.stringify(await Reflect.get(context, "invokeTool").call(context, handle.name, input));
    }
    return context.executeTool(handle, dialect === "json-string" ? JSON.stringify(input) : input, ...options);
  };
}
