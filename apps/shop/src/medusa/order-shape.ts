import * as z from "zod/mini";
import { shopDay } from "#lib/format.ts";
import type { Progress } from "#lib/types.ts";

export const MedusaProgress = z.object({
  shipping_methods: z.array(z.object({ name: z.string() })),
  fulfillments: z.array(z.object({ shipped_at: z.nullish(z.iso.datetime()) })),
});

export function toProgress({ shipping_methods, fulfillments }: z.output<typeof MedusaProgress>): Progress {
  const last = fulfillments
    .flatMap(({ shipped_at }) => shipped_at ?? [])
    .toSorted()
    .at(-1);
  return { shipping: shipping_methods[0]?.name, shippedOn: last ? shopDay(new Date(last)) : undefined };
}
