import type { ReactNode } from "react";
import { formatMoney } from "#lib/format.ts";
import type { Line } from "#lib/types.ts";
import { Link } from "#ui/link.tsx";
import { Picture } from "#ui/picture.tsx";
import { Alert } from "#ui/problem.tsx";

function Shortage({ line: { available = Infinity, quantity } }: { line: Line }): ReactNode {
  if (available >= quantity) return null;
  return (
    <Alert>
      {available > 0
        ? `Only ${available} left. Lower the quantity in your cart.`
        : "Sold out. Remove it from your cart to order the rest."}
    </Alert>
  );
}

export function LineList({
  lines,
  controls,
}: {
  lines: Line[];
  controls?: (line: Line) => ReactNode;
}): ReactNode {
  return (
    <ul className="divide-y divide-line">
      {lines.map((line) => (
        <li key={line.variantId ?? line.id} className="flex items-start gap-4 py-3">
          <Picture src={line.picture} className={controls ? "w-20 @xl:w-28" : "w-14"} />
          <div className="min-w-0 grow">
            <Link href={`/products/${line.handle}`} className="font-semibold hover:underline">
              {line.title}
            </Link>
            <p className="text-sm text-muted">
              {line.variant && `${line.variant} · `}
              <span className="whitespace-nowrap">
                {line.quantity} × {formatMoney(line.price)}
              </span>
            </p>
            <Shortage line={line} />
            {controls?.(line)}
          </div>
          <p className="tabular-nums">{formatMoney(line.price * line.quantity)}</p>
        </li>
      ))}
    </ul>
  );
}
