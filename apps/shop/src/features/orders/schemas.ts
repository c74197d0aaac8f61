import { text } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { pageField } from "#features/catalog/schemas.ts";

export const ORDER_NUMBER = /^\d{1,9}$/;

const order = text({ max: 30, description: "The order's number, such as 12." }).check(
  z.overwrite((typed: string) => typed.replace(/^(order)? ?(number|no\.?)? ?#? ?/i, "")),
  z.refine((number) => ORDER_NUMBER.test(number), { error: "must be an order number, such as 12" }),
);

export const historyInput = z.object({
  from: z.optional(
    text({ max: 40, description: "The first day to include, such as 2027-03-01 or March 1." }),
  ),
  to: z.optional(text({ max: 40, description: "The last day to include." })),
  page: pageField,
});
export const orderInput = z.object({ order });
export const optionalOrderInput = z.object({ order: z.optional(order) });
