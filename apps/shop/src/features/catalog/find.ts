import { fail, ok, type Result } from "@webmcp-reference/webmcp";
import type { Product, Variant } from "#lib/types.ts";
import { named } from "#lib/words.ts";
import { nearMatches } from "./search-index.ts";

const MAX_CHOICES = 12;

const titleOf = ({ title }: { title: string }): string => title;

/** Finds one product by its handle or the words of its name. It never guesses between several. */
export function findProduct(said: string, products: readonly Product[]): Result<{ product: Product }> {
  const byHandle = products.filter(({ handle }) => handle === said);
  const matches = byHandle.length > 0 ? byHandle : named(said, products, titleOf);
  const [product] = matches;
  if (!product) {
    return fail("not_found", `No product is called "${said}".`, {
      nearMatches: nearMatches(said, products),
      hint: "Use one of the near matches, or search.",
    });
  }
  if (matches.length === 1) return ok({ product });
  return fail("invalid_input", `product "${said}" fits ${matches.length} products. Say which one.`, {
    choices: matches.slice(0, MAX_CHOICES).map(titleOf),
  });
}

export function findVariant(said: string | undefined, product: Product): Result<{ variant: Variant }> {
  const matches = said === undefined ? product.variants : named(said, product.variants, titleOf);
  const [variant] = matches;
  if (variant && matches.length === 1) return ok({ variant });

  const choices = (variant ? matches : product.variants).map(titleOf);
  return variant
    ? fail("invalid_input", `variant must say which ${product.title}.`, {
        choices,
        hint: "Ask the person to choose.",
      })
    : fail("not_found", `${product.title} does not come in "${said}".`, {
        choices,
        hint: "Use one of the choices.",
      });
}

/** For a change of variant. What is not said stays as it is, so "L" turns Blue / M into Blue / L. */
export function findVariantLike(
  said: string,
  product: Product,
  current: string | null,
): Result<{ variant: Variant }> {
  const options = new Set(current?.split(" / "));
  const shared = ({ title }: Variant): number => title.split(" / ").filter((one) => options.has(one)).length;
  const matches = named(said, product.variants, titleOf);
  const most = Math.max(...matches.map(shared));
  const [variant, another] = matches.filter((one) => shared(one) === most);
  return variant && !another ? ok({ variant }) : findVariant(said, product);
}
