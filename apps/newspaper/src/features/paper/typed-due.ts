import { refuse } from "@webmcp-reference/site-kit/typed-date";
import { readTime } from "@webmcp-reference/site-kit/typed-time";
import { ok, type Result } from "@webmcp-reference/webmcp";
import type { Due } from "./paper.ts";

export { readDate } from "@webmcp-reference/site-kit/typed-date";

const DAY = 24 * 60 * 60 * 1000;

/** A time alone, such as "3pm", keeps the day that the task was due `before`, or else means today. */
export function readDue(typed: string, zone?: string, before?: Due): Result<{ due: Due }> {
  const [now, homeZone] = [Date.now(), Intl.DateTimeFormat().resolvedOptions().timeZone];
  const counts = {
    sameDayAs: Math.max(before?.at ?? now, now),
    sameTimeAs: before?.hasTime ? before.at : undefined,
  };
  const read = readTime(typed.replace(/^(due )?(by )?/i, ""), {
    field: "due",
    now,
    homeZone,
    zone,
    ...counts,
  });
  if (!read.ok) return read;
  const { from, until, hours, said, isExact } = read;
  if (until === Infinity)
    return refuse("due", 'has no last day. Give one, such as "Friday" or "Friday 3pm".');
  if (until < now - 365 * DAY) return refuse("due", `is ${said}, more than a year ago. Check the year.`);
  const hasTime = isExact || (hours.from > 0 && until - from <= DAY);
  return ok({ due: { said, at: hasTime ? from : until - 1, hasTime, zone: read.zone } });
}
