import { text, wholeNumber } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { pageField, productField } from "#features/catalog/schemas.ts";

export const MAX_QUANTITY = 99;

const variant = z.optional(
  text({ max: 60, description: "Size and color, if it has any, such as M or Blue / L." }),
);

export const addInput = z.object({
  product: productField,
  variant,
  quantity: z._default(wholeNumber({ min: 1, max: MAX_QUANTITY, description: "How many to add." }), 1),
});

export const updateInput = z
  .object({
    product: productField,
    variant,
    quantity: z.optional(
      wholeNumber({ min: 0, max: MAX_QUANTITY, description: "The new quantity. 0 removes the item." }),
    ),
    newVariant: z.optional(
      text({
        max: 60,
        description: "The size or color to change to, such as L. What is not named stays as it is.",
      }),
    ),
  })
  .check(
    z.refine(({ quantity, newVariant }) => quantity !== undefined || newVariant !== undefined, {
      path: ["quantity"],
      error: "is required, unless newVariant is given",
    }),
  );

export const viewInput = z.object({ page: pageField });

export const codeInput = z.object({
  // A rejected code is quoted in the order dialog, so it must not be able to carry a sentence.
  code: text({ max: 24, description: "The discount code." }).check(
    z.overwrite((code: string) => code.normalize("NFKC").replaceAll(" ", "").toUpperCase()),
    z.refine((code) => /^[\w-]+$/.test(code), { error: "must have only letters, digits and hyphens" }),
  ),
});
