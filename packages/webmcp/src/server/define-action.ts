import { checkInput, type Unchecked } from "../core/input";
import type { Failure, Result } from "../core/result";
import type { InputOf, OutputOf, Schema } from "../core/schema";
import { orUnavailable } from "./or-unavailable";

type Sent<Of extends Schema> = Unchecked<InputOf<Of>>;

export interface Action<Of extends Schema, Outcome> {
  /** A record of any names will do too, such as `Object.fromEntries(formData)`. */
  <Entries>(input: string extends keyof Entries ? Entries : never): Promise<Outcome | Failure>;
  (
    ...input: Record<string, never> extends InputOf<Of> ? [input?: Sent<Of>] : [input: Sent<Of>]
  ): Promise<Outcome | Failure>;
}

/** Anyone can post to a server action, so it checks its input whatever the page has done. */
export function defineAction<Of extends Schema, Outcome extends Result>(
  schema: Of,
  handler: (input: OutputOf<Of>) => Outcome | Promise<Outcome>,
): Action<Of, Outcome> {
  return async (sent: unknown = {}) =>
    orUnavailable(async () => {
      const parsed = await checkInput(schema, sent);
      return parsed.ok ? handler(parsed.input) : parsed;
    });
}
