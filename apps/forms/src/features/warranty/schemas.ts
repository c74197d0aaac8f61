import { described, text } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { oneOf, type Options } from "#lib/options.ts";
import { SHOP_ZONE } from "#lib/ticket.ts";

/** The browser checks a date or color control's format, but a direct post or a browser without one does not. */
export function formatted(format: RegExp, example: string, description: string): z.ZodMiniString<string> {
  return text({ max: 40, description }).check(z.regex(format, { error: `must be written like ${example}` }));
}

export const today = (): string => new Date().toLocaleDateString("sv", { timeZone: SHOP_ZONE });

/** For values that start with an ISO month or date, which sort as text. */
export const inThePast = z.refine<string>((value) => value >= "2000" && value.slice(0, 10) <= today(), {
  error: "must be between the year 2000 and today",
});

export const onTheCalendar = z.refine<string>((value) => z.regexes.date.test(value.slice(0, 10)), {
  error: "must be a day that exists",
});

export const someOf = <Value extends string>(
  options: Options<Value>,
  description: string,
): z.ZodMiniArray<ReturnType<typeof oneOf<Value>>> =>
  described(z.array(oneOf(options)).check(z.maxLength(Object.keys(options).length)), description);
