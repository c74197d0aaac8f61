import { shapeOf } from "./json-schema";
import { fail, ok, type Failure, type Result } from "./result";
import type { Issue, OutputOf, Schema, Verdict } from "./schema";
import { isPlainObject, tidy } from "./tidy";

declare const stage: unique symbol;

/** A call's input before any transform of its schema. An action takes this, and checks it for itself. */
export interface Raw {
  readonly [stage]: "raw";
}

/** Makes it a type error to hand checked input to an action, which would transform it a second time. */
export type Checked<Input> = Input & { readonly [stage]?: "Checked input: pass the call's `raw` instead" };
export type Unchecked<Input> = Raw | (Input & { readonly [stage]?: never });

export type Parsed<Of extends Schema> = Result<{ input: OutputOf<Of>; raw: Raw }>;

/** With the sentences in `error`, this keeps a refusal within a result's 1,500 characters. */
const MAX_FIELDS_CHARACTERS = 700;

/** Checks arguments as people and agents really write them. It gives a promise only if the schema does. */
export function checkInput<Of extends Schema>(schema: Of, sent: unknown): Parsed<Of> | Promise<Parsed<Of>> {
  const issues: Issue[] = [];
  const raw: unknown = tidy(sent, shapeOf(schema), issues);
  if (!isPlainObject(raw)) issues.push({ message: "must be an object" });
  if (issues.length) return refuse(issues);

  const conclude = (verdict: Verdict<unknown>): Parsed<Of> =>
    verdict.issues ? refuse(verdict.issues) : ok({ input: verdict.value, raw: raw as Raw });
  const verdict = schema["~standard"].validate(raw);
  return verdict instanceof Promise ? verdict.then(conclude) : conclude(verdict);
}

/** For code that cannot wait, such as a page that reads its address. */
export function atOnce<Value>(checked: Value | Promise<Value>): Value {
  if (checked instanceof Promise) throw new Error("This schema checks asynchronously. Use defineAction.");
  return checked;
}

/** The check that a tool makes, for input that comes some other way. */
export function parseInput<Of extends Schema>(schema: Of, sent: unknown): Result<{ input: OutputOf<Of> }> {
  const parsed = atOnce(checkInput(schema, sent));
  return parsed.ok ? ok({ input: parsed.input }) : parsed;
}

function refuse(issues: readonly Issue[]): Failure {
  let fields: Record<string, string> = {};
  for (const [index, { path = [], message }] of issues.entries()) {
    const steps = [...path].map((step) => {
      const key = typeof step === "object" ? step.key : step;
      return typeof key === "number" ? `[${key}]` : `.${String(key).slice(0, 40)}`;
    });
    const field = steps.join("").slice(1) || "input";
    // "must be…" follows the field's name. ArkType has put the name there, and Valibot starts a sentence.
    const lead = message.startsWith(`${field} `) ? "" : /^[A-Z]/.test(message) ? `${field}: ` : `${field} `;
    const more = { ...fields, [field]: `${lead}${message.slice(0, 300)}.`, ...fields };
    if (index && JSON.stringify(more).length > MAX_FIELDS_CHARACTERS) break;
    fields = more;
  }
  return fail("invalid_input", Object.values(fields).slice(0, 5).join(" "), { fields });
}
