"use server";

import { defineAction, handleForm, ok, type FormState, type Result } from "@webmcp-reference/webmcp";
import { refresh } from "next/cache";
import { resolveProduct } from "#features/catalog/resolve.ts";
import type { Review } from "#lib/types.ts";
import { MAX_AGE } from "#medusa/recent.ts";
import { getReviews, saveReview } from "#medusa/reviews.ts";
import { readSession } from "#medusa/session.ts";
import { listInput } from "./schemas.ts";
import { writeReviewTool } from "./write-review.tool.ts";

export const listReviews = defineAction(
  listInput,
  async (input): Promise<Result<{ handle: string; reviews: Review[] }>> => {
    const resolved = await resolveProduct(input.product);
    if (!resolved.ok) return resolved;
    const listed = await getReviews(resolved.product.id, MAX_AGE.fresh);
    return listed.ok ? ok({ handle: resolved.product.handle, reviews: listed.reviews }) : listed;
  },
);

export async function writeReview(
  _previous: unknown,
  data: FormData,
): Promise<FormState<{ replaced: boolean }>> {
  return handleForm(writeReviewTool, data, async ({ product, ...review }) => {
    const resolved = await resolveProduct(product);
    if (!resolved.ok) return resolved;
    const saved = await saveReview(await readSession(), resolved.product.id, review);
    if (saved.ok) refresh();
    return saved;
  });
}
