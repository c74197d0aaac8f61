// A provider refuses the whole request over one name or schema that it does not like.
import { jsonSchema, type ToolSet } from "ai";
import type { PageTool } from "./page.ts";
import { isRecord } from "./values.ts";

const LONGEST_NAME = 64;

export const portableName = (name: string): string =>
  name
    .replace(/[^\w-]/g, "_")
    .replace(/^(?![a-z_])/i, "_")
    .slice(0, LONGEST_NAME);

/** Gives each tool a name of its own that OpenAI, Anthropic and Gemini all take. An earlier tool has first pick. */
export function byPortableName(tools: PageTool[]): Map<string, PageTool> {
  const named = new Map<string, PageTool>();
  for (const tool of tools) {
    const stem = portableName(tool.name);
    // A name that had to change must not take the place of a tool that really has it.
    const isTaken = (name: string): boolean =>
      named.has(name) || (name !== tool.name && tools.some((other) => other.name === name));
    let name = stem;
    for (let copy = 2; isTaken(name); copy++) name = `${stem.slice(0, LONGEST_NAME - 6)}_${copy}`;
    named.set(name, tool);
  }
  return named;
}

/** With no `execute`, so that the SDK hands each call back for the defences to see. */
export function toToolSet(tools: Map<string, PageTool>): ToolSet {
  return Object.fromEntries(
    [...tools].map(([name, { description, inputSchema }]) => {
      const schema = JSON.stringify(asOneObject({ ...inputSchema }));
      return [name, { description, inputSchema: jsonSchema(JSON.parse(schema, withItems)) }];
    }),
  );
}

/** Anthropic and OpenAI take no choice at the top, so the model gets every branch's fields. The page checks its input. */
function asOneObject({ anyOf, oneOf, allOf, ...schema }: Record<string, unknown>): Record<string, unknown> {
  const branches = [anyOf, oneOf, allOf].flat().filter(isRecord).map(asOneObject);
  const fields = [...branches, schema].flatMap(({ properties }) => Object.entries(properties ?? {}));
  return { ...schema, type: "object", properties: Object.fromEntries(fields) };
}

function withItems(_key: string, value: unknown): unknown {
  const node: { type?: unknown } = Object(value);
  return [node.type].flat().includes("array") ? { items: {}, ...node } : value;
}
