import { fail, ok, type Result } from "@webmcp-reference/webmcp";
import { lineName } from "#lib/lines.ts";
import type { Line } from "#lib/types.ts";
import { named } from "#lib/words.ts";

const MAX_CHOICES = 15;

/** Looks only in the cart, so "the helmet" is clear when there is one. */
export function findLine(lines: Line[], said: { product: string; variant?: string }): Result<{ line: Line }> {
  const byHandle = lines.filter((line) => line.handle === said.product);
  const ofProduct = byHandle.length > 0 ? byHandle : named(said.product, lines, (line) => line.title);
  const candidates = ofProduct.length > 0 ? ofProduct : named(said.product, lines, lineName);
  const matches = said.variant
    ? named(said.variant, candidates, (line) => line.variant ?? "One size")
    : candidates;

  const [line] = matches;
  if (line && matches.length === 1) return ok({ line });
  const choices = (line ? matches : lines).slice(0, MAX_CHOICES).map(lineName);
  return line
    ? fail("invalid_input", "product and variant fit more than one item in the cart. Say which.", { choices })
    : fail("not_found", "That item is not in the cart.", { choices, hint: "Use one of the choices." });
}
