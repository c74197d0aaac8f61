import type { ReactNode } from "react";
import { formatMoney } from "#lib/format.ts";
import type { Line } from "#lib/types.ts";
import { Link } from "#ui/link.tsx";
import { Picture } from "#ui/picture.tsx";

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
          <div className="grow">
            <Link href={`/products/${line.handle}`} className="font-semibold hover:underline">
              {line.title}
            </Link>
            <p className="text-sm text-muted">
              {line.variant && `${line.variant} · `}
              <span className="whitespace-nowrap">
                {line.quantity} × {formatMoney(line.price)}
              </span>
            </p>
            {controls?.(line)}
          </div>
          <p className="tabular-nums">{formatMoney(line.price * line.quantity)}</p>
        </li>
      ))}
    </ul>
  );
}
