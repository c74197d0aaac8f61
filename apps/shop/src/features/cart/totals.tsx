import type { ReactNode } from "react";
import { chargeRows } from "#features/checkout/rows.ts";
import { formatMoney } from "#lib/format.ts";
import type { Purchase } from "#lib/types.ts";

/** While a change is being saved only the subtotal is known, so no stale total is shown beside it. */
export function Totals({
  purchase,
  isSaving = false,
  estimatedFor,
}: {
  purchase: Purchase;
  isSaving?: boolean;
  /** The shipping option that the totals assume, if Medusa has yet to price it. */
  estimatedFor?: string;
}): ReactNode {
  const { subtotal, total } = purchase.totals;
  return (
    <dl
      aria-busy={isSaving}
      className="flex flex-col gap-1.5 border-t border-line pt-3 tabular-nums *:flex *:justify-between *:gap-4"
    >
      <div>
        <dt>Subtotal</dt>
        <dd>{formatMoney(subtotal)}</dd>
      </div>
      {chargeRows(purchase, estimatedFor).map(({ label, value }) => (
        <div key={label} className="text-muted">
          <dt>{label}</dt>
          <dd>{isSaving ? "…" : value}</dd>
        </div>
      ))}
      <div className="mt-1 font-display text-xl font-semibold">
        <dt>Total</dt>
        <dd>{isSaving ? "Updating…" : formatMoney(total)}</dd>
      </div>
    </dl>
  );
}
