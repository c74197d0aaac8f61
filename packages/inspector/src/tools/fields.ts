import { isRecord, parseJson } from "../json.ts";
import type { Draft } from "../place.ts";

export interface Field {
  name: string;
  description: string;
  required: boolean;
  /** For reading: "string", or "S | M". */
  type: string;
  kind: "line" | "lines" | "number" | "one" | "many" | "json";
  /** For "one" and "many". A draft holds the JSON text of those chosen, so their types survive. */
  choices: unknown[];
}

const LONGEST_LINE = 300;

function choicesOf(schema: unknown): unknown[] {
  if (!isRecord(schema)) return [];
  if (Array.isArray(schema.enum)) return schema.enum;
  if (schema.type === "boolean") return [true, false];
  const options = schema.oneOf ?? schema.anyOf ?? [schema];
  const areConstants =
    Array.isArray(options) && options.every((option) => isRecord(option) && "const" in option);
  return areConstants ? options.map((option: { const: unknown }) => option.const) : [];
}

function controlFor(schema: Record<string, unknown>): Pick<Field, "kind" | "choices"> {
  const choices = choicesOf(schema.type === "array" ? schema.items : schema);
  if (choices.length > 0) return { kind: schema.type === "array" ? "many" : "one", choices };
  const types = [schema.type].flat();
  if (types.includes("string"))
    return { kind: Number(schema.maxLength) > LONGEST_LINE && !schema.format ? "lines" : "line", choices };
  return { kind: types.includes("number") || types.includes("integer") ? "number" : "json", choices };
}

function typeOf(
  { type }: Record<string, unknown>,
  { kind, choices }: Pick<Field, "kind" | "choices">,
): string {
  const listed = choices.map((choice) => JSON.stringify(choice)).join(" | ");
  if (kind === "many") return `(${listed})[]`;
  return (
    listed ||
    [type]
      .flat()
      .filter((name) => typeof name === "string")
      .join(" | ") ||
    "any"
  );
}

/** Browsers accept any object as a schema, so nothing about its shape is taken for granted. */
export function fieldsOf(inputSchema: unknown): Field[] {
  if (!isRecord(inputSchema) || !isRecord(inputSchema.properties)) return [];
  const required: unknown[] = Array.isArray(inputSchema.required) ? inputSchema.required : [];
  return Object.entries(inputSchema.properties).map(([name, value]) => {
    const schema = isRecord(value) ? value : {};
    const description = typeof schema.description === "string" ? schema.description : "";
    const control = controlFor(schema);
    return {
      name,
      description,
      required: required.includes(name),
      type: typeOf(schema, control),
      ...control,
    };
  });
}

export function typedInto({ fields }: Draft, name: string): string[] {
  return (Object.hasOwn(fields, name) && fields[name]) || [];
}

function valueOf({ kind, name }: Field, typed: string[]): unknown {
  const [text = ""] = typed;
  if (kind === "many") return typed.map((choice) => parseJson(choice, name));
  if (kind === "one" || kind === "json") return parseJson(text, name);
  const isNumber = kind === "number" && text.trim() !== "" && Number.isFinite(Number(text));
  return isNumber ? Number(text) : text;
}

/** Leaves empty fields out and checks nothing else, since showing a tool's refusal is half the point. */
export function inputOf(fields: Field[], draft: Draft): Record<string, unknown> {
  if (draft.json !== undefined) {
    const input = parseJson(/\S/.test(draft.json) ? draft.json : "{}", "The input");
    if (!isRecord(input)) throw new Error("The input should be a JSON object.");
    return input;
  }
  const filled = fields.filter(({ name }) => typedInto(draft, name).some(Boolean));
  return Object.fromEntries(
    filled.map((field) => [field.name, valueOf(field, typedInto(draft, field.name))]),
  );
}

function typedFor({ kind }: Field, value: unknown): string[] {
  if (kind === "many") return [value].flat().map((choice) => JSON.stringify(choice));
  const isText = typeof value === "string" && kind !== "one" && kind !== "json";
  return [isText ? value : JSON.stringify(value)];
}

/** Whether the field's control would send this very value again. */
function holds(field: Field, value: unknown): boolean {
  const typed = typedFor(field, value);
  const choices = field.choices.map((choice) => JSON.stringify(choice));
  const fits =
    choices.length > 0
      ? typed.every((text) => choices.includes(text)) && new Set(typed).size === typed.length
      : !typed.some((text) => (field.kind === "lines" ? /\r/ : /[\r\n]/).test(text));
  return fits && typed.some(Boolean) && JSON.stringify(valueOf(field, typed)) === JSON.stringify(value);
}

/** The reverse of `inputOf`. It throws rather than drop or alter a value that the form has no place for. */
export function fieldsFrom(fields: Field[], input: object): Draft["fields"] {
  const entries = Object.entries(input).map(([name, value]) => {
    const field = fields.find((one) => one.name === name);
    if (field && holds(field, value)) return [name, typedFor(field, value)];
    throw new Error(`The form cannot hold this ${name}. Change or remove it, or call with the JSON.`);
  });
  return Object.fromEntries(entries);
}
