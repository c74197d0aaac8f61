import type { ReactNode } from "react";
import { formatDay } from "#lib/format.ts";
import type { TrackedOrder } from "#lib/types.ts";
import { returnRequestUrl, returnWindow } from "./policy.ts";

export function ReturnOffer({ order }: { order: TrackedOrder }): ReactNode {
  const { canReturn, returnBy } = returnWindow(order);
  const lastDay = returnBy && formatDay(returnBy);
  if (!canReturn) return lastDay && <span className="text-muted">Returns closed on {lastDay}</span>;
  return (
    <a href={returnRequestUrl(order.number) ?? "/returns"} className="underline">
      Return something{lastDay && ` by ${lastDay}`}
    </a>
  );
}
