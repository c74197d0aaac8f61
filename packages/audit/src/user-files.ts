import { readFileSync } from "node:fs";
import * as z from "zod/mini";
import { AuditError, firstLine } from "./errors.ts";
import { SEVERITIES } from "./findings.ts";
import type { Settings } from "./options.ts";

function readJson<Shape extends z.ZodMiniType>(file: string, shape: Shape, expected: string): z.infer<Shape> {
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)));
  } catch (error) {
    // A syntax error may quote the file, and a storage state holds cookies.
    const reason = firstLine(error).replace(/, (\.\.\.)?".*/, "");
    throw new AuditError(`${file} could not be read as JSON in UTF-8: ${reason}.`);
  }
  const parsed = shape.safeParse(value);
  if (parsed.success) return parsed.data;
  const place = parsed.error.issues[0]?.path.join(".");
  throw new AuditError(`${file} is not ${expected}${place ? `: see ${place}` : ""}.`);
}

const BASELINE = z.object({
  version: z.literal(1),
  findings: z.array(
    z.object({
      rule: z.string(),
      severity: z.enum(SEVERITIES),
      tool: z._default(z.nullable(z.string()), null),
      subject: z.optional(z.string()),
    }),
  ),
});

const ENTRIES = z.optional(z.array(z.looseObject({})));
const STORAGE_STATE = z
  .looseObject({ cookies: ENTRIES, origins: ENTRIES })
  .check(z.refine(({ cookies, origins }) => !!(cookies ?? origins)));

export const readBaseline = (file: string): Settings["baseline"] =>
  readJson(file, BASELINE, "an audit.json of version 1");

export const readInputs = (file: string): Settings["inputs"] =>
  readJson(file, z.record(z.string(), z.looseObject({})), "an object with one input for each tool's name");

/** Playwright checks each entry when it opens a tab. */
export const readStorageState = (file: string): Settings["storageState"] =>
  readJson(
    file,
    STORAGE_STATE,
    "a Playwright storage state, with cookies or origins",
  ) as Settings["storageState"];
