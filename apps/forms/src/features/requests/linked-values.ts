import { cleanText, matchKey, type FormValues } from "@webmcp-reference/webmcp";
import { TOPICS } from "#lib/ticket.ts";
import type { SearchParams } from "#ui/page-frame.tsx";

/** What a link such as `/?topic=return&order=1042` starts the request form with. */
export function linkedValues({ topic, order }: SearchParams): FormValues {
  const asked = matchKey(String(topic));
  return {
    topic: Object.hasOwn(TOPICS, asked) ? [asked] : [],
    orderNumber: typeof order === "string" ? [cleanText(order)] : [],
  };
}
