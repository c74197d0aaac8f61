"use client";

import { discardDraft } from "@webmcp-reference/site-kit/drafts";
import { KeepDraft } from "@webmcp-reference/site-kit/keep-draft";
import { controlProps, useToolForm } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import type { OwnReview } from "#medusa/reviews.ts";
import { Field } from "#ui/field.tsx";
import { Link } from "#ui/link.tsx";
import { Problem } from "#ui/problem.tsx";
import { useShop } from "#ui/shop-context.ts";
import { writeReview } from "./actions.ts";
import { writeReviewTool } from "./write-review.tool.ts";

export function ReviewForm({ handle, earlier }: { handle: string; earlier: OwnReview | null }): ReactNode {
  const { customer } = useShop();
  const draft = `review ${handle}`;
  const { formProps, present, status, result } = useToolForm(writeReviewTool, writeReview, {
    enabled: Boolean(customer),
    initial: earlier
      ? { rating: [String(earlier.rating)], title: [earlier.title], body: [earlier.body] }
      : undefined,
    onSuccess: () => discardDraft(draft),
  });
  if (!present) {
    return (
      <Link href={`/sign-in?next=/products/${handle}`} className="button-quiet">
        Sign in to write a review
      </Link>
    );
  }

  return (
    <form {...formProps} className="card flex flex-col gap-4">
      <KeepDraft name={draft} />
      <h3 className="text-xl">{earlier ? "Edit your review" : "Write a review"}</h3>
      {status === "review" && (
        <output className="rounded-lg bg-gold/30 px-3 py-2 text-sm font-medium">
          Your agent drafted this. It goes out under your name, so read it first.
        </output>
      )}
      {/* With no toolparamdescription, a hidden field stays out of the schema. */}
      <input type="hidden" name="product" value={handle} />
      <label className="label">
        Rating
        <select
          {...controlProps(writeReviewTool, "rating")}
          defaultValue={earlier?.rating}
          className="input mt-1"
        >
          <option value="">Choose…</option>
          {[5, 4, 3, 2, 1].map((stars) => (
            <option key={stars} value={stars}>
              {stars} out of 5
            </option>
          ))}
        </select>
      </label>
      <Field label="Title" {...controlProps(writeReviewTool, "title")} defaultValue={earlier?.title} />
      <label className="label">
        Your review
        <textarea
          {...controlProps(writeReviewTool, "body")}
          defaultValue={earlier?.body}
          rows={4}
          className="input mt-1 py-2"
        />
      </label>
      <div className="flex flex-wrap gap-3">
        <button aria-disabled={status === "sending"} className="button">
          Publish review
        </button>
        {status === "review" && (
          <button value="decline" formNoValidate className="button-quiet">
            Discard
          </button>
        )}
        {result?.ok === false && result.code !== "declined" && <Problem failure={result} />}
      </div>
      {result?.ok && (
        <output className="font-medium text-forest">Thank you. Your review is published.</output>
      )}
    </form>
  );
}
