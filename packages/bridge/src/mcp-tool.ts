import { type Tool, ToolSchema } from "@modelcontextprotocol/sdk/types.js";
import { log } from "./log.ts";
import type { PageTool } from "./page-link.ts";

/** Gives nothing for a tool that MCP cannot describe, because a client refuses the whole list over one. */
export function toMcpTool({ name, title, description, inputSchema, annotations }: PageTool): Tool[] {
  const tool = ToolSchema.safeParse({
    name,
    title: title || undefined,
    description,
    inputSchema: { type: "object", ...inputSchema },
    // In MCP, false here would promise more than WebMCP's false does, such as "only ever adds".
    annotations: {
      readOnlyHint: annotations.readOnlyHint ?? false,
      destructiveHint: annotations.consequentialHint || undefined,
      openWorldHint: annotations.untrustedContentHint || undefined,
    },
    _meta: { "webmcp/annotations": annotations },
  });
  if (!tool.success) log(`The tool ${name} is left out: MCP needs an input schema that describes an object.`);
  return tool.success ? [tool.data] : [];
}

/** A tool that gives no hints, as no form can, has not vouched for its output. */
export function isUntrusted({ annotations }: PageTool): boolean {
  return annotations.untrustedContentHint !== false;
}
