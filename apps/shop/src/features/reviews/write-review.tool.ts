import { defineFormTool, text, wholeNumber } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { productField } from "#features/catalog/schemas.ts";

export const writeReviewTool = defineFormTool({
  name: "write_review",
  title: "Write a review",
  description:
    "Drafts the customer's review of the product on this page. The person reads it and publishes it. " +
    "It replaces their earlier review of that product.",
  input: z.object({
    product: productField,
    rating: wholeNumber({ min: 1, max: 5, description: "Stars, from 1 to 5." }),
    title: text({ max: 60, description: "A headline, up to 60 characters." }),
    // Short enough that any one review fits in a result of list_reviews.
    body: text({ max: 500, multiline: true, description: "The review, up to 500 characters." }),
  }),
  // It goes out under the person's name, so they press the button.
  autosubmit: false,
});
