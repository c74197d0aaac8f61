// For clients that read the list once: two tools that never change, through which the page's are listed and called.
import type { Tool } from "@modelcontextprotocol/server";
import { type JsonObject, isObject, parseJson } from "./json.ts";
import { bridgeTools } from "./mcp-tool.ts";
import type { PageTool } from "./page-link.ts";
import type { Outcome } from "./result.ts";

export const LIST = "list_page_tools";
export const CALL = "call_page_tool";

export const STABLE_TOOLS: Tool[] = [
  {
    name: LIST,
    title: "List the page's tools",
    description: `Lists what the web page can do now: each tool's name, description and input. Start here, then use ${CALL}.`,
    inputSchema: { type: "object", properties: {} },
    annotations: { readOnlyHint: true },
  },
  {
    name: CALL,
    title: "Call one of the page's tools",
    description: `Runs a tool from ${LIST}. The page's tools change with its state, and a result says when they have.`,
    inputSchema: {
      type: "object",
      properties: {
        name: { type: "string", description: `The tool's name, from ${LIST}.` },
        input: {
          type: "object",
          description: "Its arguments, as its inputSchema gives them.",
          additionalProperties: true,
        },
      },
      required: ["name"],
    },
    // It stands for every tool of the page, the most consequential included.
    annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
  },
];

/** Gives a complaint for arguments that make no call. */
export function readCall({
  name,
  input,
  ...others
}: JsonObject): { name: string; input: JsonObject } | string {
  const surplus = Object.keys(others).join(", ");
  if (surplus)
    return `${CALL} takes name and input, not ${surplus}. The tool's own arguments go inside input.`;
  if (typeof name !== "string" || !name.trim()) return `name must be the name of a tool from ${LIST}.`;
  // Models often send a nested object as JSON text.
  const given = typeof input === "string" ? parseJson(input.trim() || "{}") : (input ?? {});
  return isObject(given)
    ? { name: name.trim(), input: given }
    : "input must be an object of the tool's arguments.";
}

/** What the model has been told of the page's tools. */
export class KnownTools {
  #known = new Map<string, string>();

  list(tools: PageTool[]): Outcome {
    this.changes(tools);
    const data = {
      tools: bridgeTools(tools).map(({ listed: { _meta, outputSchema: _output, ...tool } }) => tool),
    };
    return { text: JSON.stringify(data), data, isError: false };
  }

  /** A note if `tools` are not those that the model last heard of. */
  changes(tools: PageTool[]): string[] {
    const before = this.#known;
    const now = new Map(bridgeTools(tools).map(({ listed }) => [listed.name, JSON.stringify(listed)]));
    this.#known = now;
    const groups = {
      New: [...now.keys()].filter((name) => !before.has(name)),
      Changed: [...now.keys()].filter((name) => before.has(name) && before.get(name) !== now.get(name)),
      Gone: [...before.keys()].filter((name) => !now.has(name)),
    };
    const parts = Object.entries(groups).flatMap(([label, names]) =>
      names.length > 0 ? `${label}: ${names.join(", ")}.` : [],
    );
    return parts.length > 0
      ? [`The page's tools have changed. ${parts.join(" ")} ${LIST} describes them.`]
      : [];
  }
}
