// A provider refuses the whole request over one name or schema that it does not like.
import { jsonSchema, type ToolSet } from "ai";
import type { PageTool } from "./page.ts";

const LONGEST_NAME = 64;

/** Gives each tool a name of its own that OpenAI, Anthropic and Gemini all take. An earlier tool has first pick. */
export function byPortableName(tools: PageTool[]): Map<string, PageTool> {
  const named = new Map<string, PageTool>();
  for (const tool of tools) {
    const stem = tool.name.replace(/[^\w-]/g, "_").replace(/^(?![a-z_])/i, "_");
    // A name that had to change must not take the place of a tool that really has it.
    const isTaken = (name: string): boolean =>
      named.has(name) || (name !== tool.name && tools.some((other) => other.name === name));
    let name = stem.slice(0, LONGEST_NAME);
    for (let copy = 2; isTaken(name); copy++) name = `${stem.slice(0, LONGEST_NAME - 6)}_${copy}`;
    named.set(name, tool);
  }
  return named;
}

/** With no `execute`, so that the SDK hands each call back for the defences to see. */
export function toToolSet(tools: Map<string, PageTool>): ToolSet {
  return Object.fromEntries(
    [...tools].map(([name, { description, inputSchema }]) => {
      const schema = JSON.stringify({ properties: {}, ...inputSchema, type: "object" });
      return [name, { description, inputSchema: jsonSchema(JSON.parse(schema, withItems)) }];
    }),
  );
}

function withItems(_key: string, value: unknown): unknown {
  const node: { type?: unknown } = Object(value);
  return [node.type].flat().includes("array") ? { items: {}, ...node } : value;
}
