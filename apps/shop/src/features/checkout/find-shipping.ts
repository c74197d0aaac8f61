import { fail, ok, type Result } from "@webmcp-reference/webmcp";
import type { ShippingOption } from "#lib/types.ts";
import { words } from "#lib/words.ts";

const CHEAPEST = /\b(cheap\w*|slow\w*|regular|normal|economy|lowest|least expensive|no (rush|hurry))\b/;
const FASTEST =
  /\b(fast\w*|quick\w*|soon\w*|asap|urgent\w*|overnight|tomorrow|next (business )?day|(?<!no )(rush|hurry))\b/;
const NEGATION = /\b(not|dont|without|except|anything but|no(?! rush| hurry))\b/;

/** Medusa has no field for speed, so it is read from a description such as "3 to 5 business days". */
function daysOf({ description }: ShippingOption): number {
  if (/\b(next|same|overnight)\b/i.test(description)) return 1;
  return Number(description.match(/\d+/g)?.at(-1) ?? Number.MAX_SAFE_INTEGER);
}

/** Takes an option's name or plain words such as "the fastest way". It never guesses between two. */
export function findShipping(said: string, options: ShippingOption[]): Result<{ option: ShippingOption }> {
  const wanted = words(said).join(" ");
  const keyOf = ({ name }: ShippingOption): string => words(name).join(" ");
  const exact = options.find((option) => keyOf(option) === wanted);
  if (exact) return ok({ option: exact });

  const meant = new Set([
    ...options.filter((option) => ` ${wanted} `.includes(` ${keyOf(option)} `)),
    ...(CHEAPEST.test(wanted) ? options.toSorted((a, b) => a.price - b.price).slice(0, 1) : []),
    ...(FASTEST.test(wanted) ? options.toSorted((a, b) => daysOf(a) - daysOf(b)).slice(0, 1) : []),
  ]);
  const [option] = meant;
  if (option && meant.size === 1 && !NEGATION.test(wanted)) return ok({ option });
  const problem = `shipping must be one of: ${options.map(({ name }) => name).join(", ")}, fastest, cheapest.`;
  return fail("invalid_input", problem, { fields: { shipping: problem } });
}
