import { sayDate } from "@webmcp-reference/site-kit/say-date";
import { ok, paginate, type Result } from "@webmcp-reference/webmcp";
import { today } from "./dates.ts";
import { byKind } from "./order.ts";
import { brief, type Item, type Paper } from "./paper.ts";

export function readContents({ date, items }: Paper, page?: number): Result {
  const listed = paginate(
    Object.values(byKind(items))
      .flat()
      .map((item) => ({ ...brief(item), source: item.source, due: item.due?.said, done: item.done })),
    page,
  );
  const shown = date ?? today();
  return listed.ok ? ok({ date: shown, said: sayDate(shown), total: items.length, ...listed }) : listed;
}

/** A text that does not fit carries on under the same name on the next page. */
export function readItem({ id, kind, done, due, ...texts }: Item, page?: number): Result {
  const pieces = Object.entries<string | undefined>({ ...texts, due: due?.said }).flatMap(([field, text]) =>
    (text?.match(/.{1,200}/gsu) ?? []).map((piece) => [field, piece] as const),
  );
  const paged = paginate(pieces, page, 1350);
  if (!paged.ok) return paged;
  const joined: Record<string, string> = {};
  for (const [field, piece] of paged.items) joined[field] = (joined[field] ?? "") + piece;
  return ok({ item: { id, kind, done, ...joined }, page: paged.page, pages: paged.pages });
}
