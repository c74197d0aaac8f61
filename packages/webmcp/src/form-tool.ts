import type * as z from "zod/mini";
import { parseInput, toJsonSchema, type InputSchema } from "./input";
import { redactError } from "./redact";
import { fail, type Result } from "./result";

export interface FormTool<Schema extends InputSchema = InputSchema> {
  name: string;
  title: string;
  description: string;
  /** Has one property per named control. The browser makes the advertised schema from the controls. */
  input: Schema;
  /** False leaves the filled form for the person to review and send. */
  autosubmit: boolean;
}

export const defineFormTool = <Schema extends InputSchema>(tool: FormTool<Schema>): FormTool<Schema> => tool;

/** What was typed, by control name. Lists, because a checkbox group has several values. */
export type FormValues = Record<string, string[]>;

export interface FormState<Data extends object = object> {
  result: Result<Data>;
  /** Comes back with a failure, so that a page without JavaScript can show the typed text again. */
  values?: FormValues;
}

export type FormAction<Data extends object> = (previous: unknown, data: FormData) => Promise<FormState<Data>>;

export const formUnavailable = fail(
  "unavailable",
  "The site could not finish this. The form keeps its text: try again soon.",
);

export function readValues({ input }: FormTool, data: FormData): FormValues {
  const names = Object.keys(toJsonSchema(input).properties ?? {});
  return Object.fromEntries(
    names.map((name) => [name, data.getAll(name).filter((one) => typeof one === "string")]),
  );
}

export function parseValues<Schema extends InputSchema>(
  { input }: FormTool<Schema>,
  values: FormValues,
): Result<{ input: z.output<Schema> }> {
  const entries = Object.entries(toJsonSchema(input).properties ?? {}).map(([name, property]) => {
    const list = values[name] ?? [];
    const type = typeof property === "object" && property.type;
    if (type === "array") return [name, list];
    return [name, type === "boolean" && list[0] === "on" ? true : list[0]];
  });
  return parseInput(input, Object.fromEntries(entries));
}

/** The body of a form's server action. Anyone can post to one, so it checks everything again. */
export async function handleForm<Schema extends InputSchema, Data extends object>(
  tool: FormTool<Schema>,
  data: FormData,
  execute: (input: z.output<Schema>) => Promise<Result<Data>>,
): Promise<FormState<Data>> {
  if (!(data instanceof FormData)) return { result: fail("invalid_input", "The input must be form data.") };
  const values = readValues(tool, data);
  try {
    const parsed = parseValues(tool, values);
    const result = parsed.ok ? await execute(parsed.input) : parsed;
    return result.ok ? { result } : { result, values };
  } catch (cause) {
    console.error(`The action of ${tool.name} threw.`, redactError(cause));
    return { result: formUnavailable, values };
  }
}
