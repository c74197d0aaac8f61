import "server-only";
import { fail, parseInput, redactError, type Failure, type Result } from "@webmcp-reference/webmcp";
import type * as z from "zod/mini";

/** Every action and route starts here. Anyone can post to them, so the browser's checks count for nothing. */
export async function answer<Schema extends z.core.$ZodObject, Outcome extends Result>(
  schema: Schema,
  raw: unknown,
  respond: (input: z.output<Schema>) => Promise<Outcome>,
): Promise<Outcome | Failure> {
  const parsed = parseInput(schema, raw);
  if (!parsed.ok) return parsed;
  try {
    return await respond(parsed.input);
  } catch (error) {
    console.error("A request failed.", redactError(error));
    return fail("unavailable", "The workshop's diary cannot be reached. Try again in a moment.");
  }
}
