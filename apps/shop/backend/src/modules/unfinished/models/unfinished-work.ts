import { model } from "@medusajs/framework/utils";

/**
 * Medusa places and cancels an order in several transactions, and does not resume them after a crash.
 * A row is written before the first and removed after the last, so one that remains shows what to mend.
 */
export const UnfinishedWork = model.define("unfinished_work", {
  /** The id of the cart that is being completed, or of the order that is being canceled. */
  id: model.text().primaryKey(),
  kind: model.enum(["completion", "cancellation"]),
});
