import { cleanText, text } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { ALPHABET, formatReference } from "#lib/new-reference.ts";

/** Reads a reference as it gets copied or dictated: in any case, with or without its prefix and dashes. */
export function readReference(typed: string): string | null {
  const code = cleanText(typed)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s#.\p{Dash}]/gu, "")
    .replace(/^LS(?=.{8}$)/, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
  return new RegExp(`^[${ALPHABET}]{8}$`).test(code) ? formatReference(code) : null;
}

export const referenceField = text({
  max: 40,
  description: "The ticket's reference, such as LS-7K3M-9QTD.",
}).check(
  z.refine((typed) => readReference(typed) !== null, { error: "must look like LS-7K3M-9QTD" }),
  z.overwrite((typed: string) => readReference(typed) ?? typed),
);
