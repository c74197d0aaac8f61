import type { ConfirmRequest } from "@webmcp-reference/webmcp";
import { formatMoney } from "#lib/format.ts";
import { lineName } from "#lib/lines.ts";
import type { Cart, Line, Purchase } from "#lib/types.ts";

type Rows = ConfirmRequest["rows"];

export function lineRows(lines: Line[]): Rows {
  return lines.map((line) => ({
    label: `${line.quantity} × ${lineName(line)}`,
    value: formatMoney(line.price * line.quantity),
  }));
}

/** The rows between the items and the total, the same on the page and in the dialog. */
export function chargeRows({ totals, codes, delivery }: Purchase, estimatedFor?: string): Rows {
  const option = estimatedFor ?? delivery?.shipping;
  const discount = { label: `Discount (${codes.join(", ")})`, value: `−${formatMoney(totals.discount)}` };
  const shipping = option
    ? { label: `${option} shipping`, value: formatMoney(totals.shipping) }
    : { label: "Shipping", value: "Not yet chosen" };
  return [
    ...(totals.discount > 0 ? [discount] : []),
    shipping,
    { label: estimatedFor ? "Estimated tax" : "Tax", value: formatMoney(totals.tax) },
  ];
}

export function orderDialog(cart: Cart): ConfirmRequest {
  const { lines, delivery, totals, rejectedCode } = cart;
  const destination = delivery && [
    {
      label: "Deliver to",
      value: `${delivery.name}, ${delivery.address}, ${delivery.city} ${delivery.postalCode}`,
    },
    { label: "Email", value: delivery.email },
  ];
  const warning = rejectedCode
    ? `The discount code ${rejectedCode} did not work and is not in this total. `
    : "";
  return {
    title: "Place this order?",
    rows: [
      ...lineRows(lines),
      ...chargeRows(cart),
      ...(destination ?? []),
      { label: "Total", value: formatMoney(totals.total), emphasis: true },
    ],
    notice: `${warning}This is a demo: no money moves and nothing ships.`,
    approveLabel: `Order for ${formatMoney(totals.total)}`,
  };
}
