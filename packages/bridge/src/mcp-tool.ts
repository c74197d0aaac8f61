import type { Tool } from "@modelcontextprotocol/server";
import { type Input, toInput } from "./input-schema.ts";
import { isObject, parseJson } from "./json.ts";
import { portableToolNames } from "./names.ts";
import { toOutputSchema } from "./output-schema.ts";
import type { PageTool } from "./page-link.ts";
import { type Schema, mayBeObject, portableSchema } from "./portable-schema.ts";

/** One tool must not fill a model's context, or the message that carries the list. */
const MAX_TEXT_LENGTH = 4000;
const MAX_SCHEMA_LENGTH = 50_000;

export interface BridgedTool {
  page: PageTool;
  listed: Tool;
  toPage: Input["toPage"];
}

/** Leaves out a tool whose input is not an object, since MCP has no way to call it. */
export function bridgeTools(tools: PageTool[]): BridgedTool[] {
  const listedName = portableToolNames(tools.map(({ name }) => name));
  return tools.flatMap((tool) => bridgeTool(tool, listedName(tool.name)) ?? []);
}

/** A tool that gives no hints, as no form can, has not vouched for its output. */
export function isUntrusted({ annotations }: PageTool): boolean {
  return annotations.untrustedContentHint !== false;
}

function bridgeTool(page: PageTool, name: string): BridgedTool | undefined {
  const { title, description, annotations } = page;
  const inputSchema = readSchema(page.inputSchema) ?? {};
  if (!mayBeObject(inputSchema)) return undefined;
  const input = toInput(inputSchema);
  const output = readSchema(page.outputSchema);
  // Other tools' descriptions and results use the page's name.
  const alias = name === page.name ? "" : `The page calls this tool ${page.name}. `;

  const listed: Tool = {
    name,
    ...(title && { title: clip(title) }),
    description: clip(alias + description),
    inputSchema: input.schema,
    ...(output && mayBeObject(output) && { outputSchema: toOutputSchema(output, isUntrusted(page)) }),
    // In MCP, false here would promise more than WebMCP's false does, such as "only ever adds".
    annotations: {
      readOnlyHint: annotations.readOnlyHint ?? false,
      ...(annotations.consequentialHint && { destructiveHint: true }),
      ...(annotations.untrustedContentHint && { openWorldHint: true }),
    },
    _meta: { "webmcp/annotations": annotations },
  };
  return { page, listed, toPage: input.toPage };
}

function readSchema(json: string): Schema | undefined {
  const given = parseJson(json);
  if (!isObject(given)) return undefined;
  const schema = portableSchema(given);
  return JSON.stringify(schema).length <= MAX_SCHEMA_LENGTH ? schema : undefined;
}

const clip = (text: string): string => text.slice(0, MAX_TEXT_LENGTH).toWellFormed();
