import { ok, type Result } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { shopDay } from "#lib/format.ts";
import type { Review } from "#lib/types.ts";
import { request, SIGN_IN_FIRST } from "./client.ts";
import { MAX_AGE, recent } from "./recent.ts";
import type { Session } from "./session.ts";

const Reviews = z.object({
  reviews: z.array(
    z.object({
      id: z.string(),
      author: z.string(),
      rating: z.number(),
      title: z.string(),
      body: z.string(),
      created_at: z.iso.datetime(),
    }),
  ),
});

export function getReviews(productId: string, maxAge: number): Promise<Result<{ reviews: Review[] }>> {
  return recent.reviews(productId, maxAge, async () => {
    const reply = await request(`/store/reviews/${productId}`, { reply: Reviews });
    if (!reply.ok) return reply;
    const reviews = reply.data.reviews.map(({ created_at, ...rest }) => ({
      ...rest,
      date: shopDay(new Date(created_at)),
    }));
    return ok({ reviews });
  });
}

export type OwnReview = Pick<Review, "rating" | "title" | "body">;

export async function getOwnReview(
  { token }: Session,
  productId: string,
): Promise<Result<{ review: OwnReview | null }>> {
  if (!token) return SIGN_IN_FIRST;
  const reply = await request(`/store/reviews/${productId}/mine`, {
    reply: z.object({
      review: z.nullable(z.object({ rating: z.number(), title: z.string(), body: z.string() })),
    }),
    token,
  });
  return reply.ok ? ok(reply.data) : reply;
}

export async function saveReview(
  { token }: Session,
  productId: string,
  review: OwnReview,
): Promise<Result<{ replaced: boolean }>> {
  if (!token) return SIGN_IN_FIRST;
  const reply = await request(`/store/reviews/${productId}`, {
    reply: z.object({ replaced: z.boolean() }),
    method: "POST",
    body: review,
    token,
  });
  if (!reply.ok) return reply;
  // The page that renders next must not be given the list from before this review.
  await getReviews(productId, MAX_AGE.fresh);
  return ok(reply.data);
}
