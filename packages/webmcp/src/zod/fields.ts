import * as z from "zod/mini";
import { cleanLink, cleanText } from "../core/sanitize";

export function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

interface TextOptions {
  max: number;
  description: string;
  multiline?: boolean;
}

/** Text that is cleaned first and refused, never cut, when it is too long. */
export function text({ max, description, multiline }: TextOptions): z.ZodMiniString<string> {
  const clean = z.overwrite((raw: string) => cleanText(raw, { multiline }));
  return described(z.string().check(clean, z.maxLength(max)), description);
}

export function link({
  description,
  max = 500,
}: {
  description: string;
  max?: number;
}): z.ZodMiniString<string> {
  const checks = [
    z.refine<string>((raw) => cleanLink(raw) !== null, {
      error: "must be a full http:// or https:// address with no user name or password",
    }),
    z.overwrite((raw: string) => cleanLink(raw) ?? raw),
  ];
  return described(z.string().check(...checks, z.maxLength(max)), description);
}

/** Lower-cased, so that an address is found again however it is typed. */
export function email({ description }: { description: string }): z.ZodMiniString<string> {
  return text({ max: 254, description }).check(
    z.toLowerCase(),
    z.refine((address) => /^[^\s@<>,;"]+@([\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u.test(address), {
      error: "must be an email address, such as ada@example.com",
    }),
  );
}

export function wholeNumber(options: { min: number; max: number; description: string }): z.ZodMiniInt {
  return described(z.int().check(z.gte(options.min), z.lte(options.max)), options.description);
}
