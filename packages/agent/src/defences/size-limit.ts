import type { PageTool } from "../page.ts";

const excess = (length: number, limit: number): string =>
  `${length.toLocaleString("en")} characters, and the limit is ${limit.toLocaleString("en")}`;

/** Long text can bury an order, or push the person's request out of the context. A cut could still do the first. */
export function oversizeOutput(output: string, limit: number): string | undefined {
  if (output.length <= limit) return undefined;
  // The model must know that the call ran, or it would make it again.
  return `The call was made, but its output is withheld: it has ${excess(output.length, limit)}.`;
}

export function oversizeDefinition(
  { description, inputSchema }: PageTool,
  limit: number,
): string | undefined {
  const length = description.length + JSON.stringify(inputSchema).length;
  return length > limit ? `Its description and schema have ${excess(length, limit)}.` : undefined;
}
