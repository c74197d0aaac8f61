import { atOnce, checkInput } from "../core/input";
import { branchesOf, shapeOf, takes, type JsonSchema } from "../core/json-schema";
import { ok, type Failure, type Result } from "../core/result";
import type { OutputOf, Schema } from "../core/schema";

/** What was typed, by control name. Lists, because a checkbox group has several values. */
export type FormValues = Record<string, string[]>;

/** The plain schemas that a field may follow. */
export function branchesOfField(input: Schema, name: string): JsonSchema[] {
  const shape = shapeOf(input);
  const property = shape.properties?.[name];
  return property ? branchesOf(property, shape) : [];
}

export const isOfType = (branches: JsonSchema[], type: string): boolean =>
  branches.some((branch) => [branch.type].flat().includes(type));

export function readValues({ input }: { input: Schema }, data: FormData): FormValues {
  const { properties } = shapeOf(input);
  // A schema with no JSON form names no fields. React's own start with a dollar sign.
  const names = properties
    ? Object.keys(properties)
    : [...data.keys()].filter((name) => !name.startsWith("$"));
  return Object.fromEntries(
    names.map((name) => [name, data.getAll(name).filter((one) => typeof one === "string")]),
  );
}

function valueOf(branches: JsonSchema[], list: string[]): unknown {
  const [first] = list;
  if (isOfType(branches, "array")) return list;
  // A box that is not ticked sends nothing at all.
  if (isOfType(branches, "boolean"))
    return first === undefined ? false : /^(on|yes|1)$/i.test(first) || first;
  return first ?? (takes(branches, "null") ? "" : undefined);
}

type ParsedValues<Of extends Schema> = Result<{ input: OutputOf<Of> }>;

/** It gives a promise only if the schema does. */
export function checkValues<Of extends Schema>(
  { input }: { input: Of },
  values: FormValues,
): ParsedValues<Of> | Promise<ParsedValues<Of>> {
  const names = Object.keys(shapeOf(input).properties ?? values);
  const sent = names.map((name) => [name, valueOf(branchesOfField(input, name), values[name] ?? [])]);
  const checked = checkInput(input, Object.fromEntries(sent));
  return checked instanceof Promise ? checked.then(byControl) : byControl(checked);
}

export function parseValues<Of extends Schema>(tool: { input: Of }, values: FormValues): ParsedValues<Of> {
  return atOnce(checkValues(tool, values));
}

/** A problem with `parts[1]` is shown beside the control `parts`. */
function byControl<Input>(checked: Result<{ input: Input }>): Result<{ input: Input }> {
  if (checked.ok) return ok({ input: checked.input });
  const problems = Object.entries(checked.fields ?? {}).map(([path, problem]) => [
    path.split("[")[0],
    problem,
  ]);
  return { ...checked, fields: Object.fromEntries(problems) };
}

/** Why the values would be refused, if the page can tell at once. Any other check is left to the action. */
export function refusalOf(tool: { input: Schema }, values: FormValues): Failure | undefined {
  const checked = checkValues(tool, values);
  if (checked instanceof Promise) return void checked.catch(() => {});
  return checked.ok ? undefined : checked;
}
