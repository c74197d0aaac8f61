// The tool that the other recipes offer. Any Standard Schema that gives JSON Schema would do in place of Zod.
import { defineTool, ok, type Call } from "@webmcp-reference/webmcp/core";
import * as z from "zod";

export const greetTool = defineTool({
  name: "greet",
  description: "Shows a greeting on the page.",
  input: z.object({ name: z.string().max(40).describe("Who to greet") }),
  output: z.object({ greeting: z.string() }),
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false },
  execute({ name }, { context: show }: Call<(greeting: string) => void>) {
    const greeting = `Hello, ${name}.`;
    show(greeting);
    return ok({ greeting });
  },
});
