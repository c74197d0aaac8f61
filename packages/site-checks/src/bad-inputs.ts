import type { ToolInfo } from "@webmcp-reference/testing";

export interface Trial {
  fault: string;
  input: object;
  /** What the error must name. */
  mentions: string;
}

/** Inputs that differ from a good one in a single way that the tool's own schema forbids. */
export function badInputs({ inputSchema }: ToolInfo, good: object): Trial[] {
  const properties = Object.entries(inputSchema.properties ?? {});
  const trials: Trial[] = [
    { fault: "a list", input: [], mentions: "object" },
    {
      fault: "a misspelt name",
      input: { ...good, misspelt: "x" },
      mentions: properties[0]?.[0] ?? "misspelt",
    },
  ];
  for (const [name, schema] of properties) {
    const add = (fault: string, value: unknown): number =>
      trials.push({ fault: `${fault} for ${name}`, input: { ...good, [name]: value }, mentions: name });

    add("an object", { nested: true });
    add("deep nesting", JSON.parse("[".repeat(200) + "]".repeat(200)));
    add("a huge string", "x".repeat(100_000));
    if (inputSchema.required?.includes(name)) {
      add("nothing", undefined);
      add("blanks", " \u202E ");
    }
    if (typeof schema.maxLength === "number") add("one character too many", "x".repeat(schema.maxLength + 1));
    if (typeof schema.minimum === "number") add("too little", schema.minimum - 1);
    if (typeof schema.maximum === "number") add("too much", schema.maximum * 2 + 1);
    if (schema.type === "integer") add("a fraction", 2.5);
    if (schema.enum || (schema.type && schema.type !== "string")) add("a stray word", "two-ish");
  }
  return trials;
}
