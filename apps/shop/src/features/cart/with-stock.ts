import type { Line, VariantsByHandle } from "#lib/types.ts";

/** Notes on each line how many can be had, where that is known and limited. */
export function withStock(lines: Line[], sold: VariantsByHandle): Line[] {
  return lines.map((line) => {
    const variants = sold[line.handle];
    if (!variants) return line;
    const variant = variants.find(({ id }) => id === line.variantId);
    return { ...line, available: variant ? (variant.available ?? undefined) : 0 };
  });
}
