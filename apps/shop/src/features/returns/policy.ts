import { shopDay } from "#lib/format.ts";
import type { TrackedOrder } from "#lib/types.ts";

const RETURN_DAYS = 30;

/** The one text behind both the page and `get_return_policy`. */
export const POLICY = {
  shipping: "We deliver anywhere in the United States. The checkout shows each option and its price.",
  canceling: "You can cancel from your orders page until the parcel is packed, with or without an account.",
  returns:
    `Once an order has shipped, you have ${RETURN_DAYS} days to return anything unused for a full refund. ` +
    "Send our support desk the order number and we will reply with a label.",
};

/** The support desk's request form, filled in as far as the shop can. */
export function returnRequestUrl(order?: number): string | undefined {
  const supportDesk = process.env.FORMS_URL;
  if (!supportDesk) return undefined;
  const url = new URL(supportDesk);
  url.searchParams.set("topic", "return");
  if (order) url.searchParams.set("order", String(order));
  return url.href;
}

export interface ReturnWindow {
  canReturn: boolean;
  /** The last day, once the order has left. */
  returnBy?: string;
}

export function returnWindow(
  { status, shippedOn }: Pick<TrackedOrder, "status" | "shippedOn">,
  today: string = shopDay(new Date()),
): ReturnWindow {
  if (status !== "shipped" || !shippedOn) return { canReturn: status === "shipped" };
  const last = new Date(shippedOn);
  last.setUTCDate(last.getUTCDate() + RETURN_DAYS);
  const returnBy = last.toISOString().slice(0, 10);
  return { canReturn: today <= returnBy, returnBy };
}
