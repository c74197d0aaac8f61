import { judge } from "../schema/validate.ts";
import { listOf, numberOf, type Parameter, parametersOf, recordOf, textOf, typesOf } from "../schema/walk.ts";
import type { Fault } from "./attempt.ts";
import { APPROVES, createSampler, type Source } from "./good-input.ts";

/** A longer limit than this is not worth the bytes to test. */
const MAX_LENGTH = 200_000;
const FIRST_TO_LAST: Fault["kind"][] = ["missing", "type", "choice", "range", "length", "pattern", "format"];

type Wrong = [kind: Fault["kind"], what: string, value: unknown, forgiven?: unknown];

/** A copy of `input` with one value set, or left out if it is undefined. */
export function withValue(input: unknown, [key, ...rest]: Parameter["path"], value: unknown): object {
  const inner = rest.length > 0 ? withValue(Object(input)[key ?? ""], rest, value) : value;
  if (key === 0) return [inner, ...listOf(input).slice(1)];
  const entries = Object.entries({ ...recordOf(input), [key ?? ""]: inner });
  return Object.fromEntries(entries.filter(([, part]) => part !== undefined));
}

/** None of these has one sensible reading. A tool that takes "2" for 2 is forgiving, and is not tested for it. */
function* wrongValues({ schema, isRequired }: Parameter): Generator<Wrong> {
  const types = typesOf(schema);
  const [minimum, maximum] = [
    schema.minimum ?? schema.exclusiveMinimum,
    schema.maximum ?? schema.exclusiveMaximum,
  ].map(numberOf);
  const [shortest, longest, mostItems] = [schema.minLength, schema.maxLength, schema.maxItems].map(numberOf);

  if (isRequired && !("default" in schema)) yield ["missing", "nothing", undefined];
  if (schema.enum || "const" in schema) {
    yield [
      "choice",
      "a value that is not in its list",
      types.some((type) => /number|integer/.test(type)) ? 987_654 : "zzqx",
    ];
    return;
  }
  if (types.includes("string") || types.includes("array")) yield ["type", "an object", { unexpected: true }];
  else yield ["type", "a word", "two-ish"];
  if (minimum !== undefined) yield ["range", "a number below its minimum", minimum - 6, minimum];
  if (maximum !== undefined)
    yield ["range", "a number above its maximum", Math.abs(maximum) * 10 + 7, maximum];
  if (types.includes("integer")) yield ["range", "a fraction", (minimum ?? 1) + 0.4, minimum ?? 1];
  if (longest !== undefined && longest < MAX_LENGTH) {
    yield [
      "length",
      "text over its maxLength",
      "x".repeat(longest * 2 + 20),
      "x".repeat(Math.max(0, longest)),
    ];
  }
  if (shortest) yield ["length", "text under its minLength", shortest > 1 ? "x" : ""];
  if (mostItems !== undefined && mostItems < 200) yield ["length", "too many items", mostItems + 5];
  if (schema.pattern) yield ["pattern", "text that breaks its pattern", "?! ~"];
  if (/^(email|uri|url|date|date-time|uuid)$/.test(textOf(schema.format)))
    yield ["format", `text that is no ${textOf(schema.format)}`, "zzqx"];
}

/** `good` with the top-level argument that holds `parameter`, so that a fault in it is the only one. */
export function including(source: Source, good: object, { path: [name = ""] }: Parameter): object {
  const { inputSchema } = source.tool;
  const schema = recordOf(recordOf(inputSchema).properties)[name];
  return name in good ? good : withValue(good, [name], createSampler(source)(String(name), schema));
}

/** Inputs that differ from `good` in one way that the tool's own schema forbids, the most telling first. */
export function badInputs(source: Source, good: object): Fault[] {
  const { inputSchema } = source.tool;
  const parameters = parametersOf(inputSchema).filter(({ name }) => !APPROVES.test(name));
  const faults = parameters.slice(0, 30).flatMap((parameter) => {
    const base = including(source, good, parameter);
    return [...wrongValues(parameter)].map(([kind, what, value, nearest]): Fault => {
      const item = (): unknown => createSampler(source)(parameter.name, parameter.schema.items);
      const isList = what === "too many items";
      const sent = isList ? Array.from({ length: Number(value) }, item) : value;
      const isForgivable = nearest !== undefined || !parameter.isRequired;
      return {
        kind,
        what: `${what} for ${parameter.label}`,
        parameter,
        value: sent,
        input: withValue(base, parameter.path, sent),
        forgiven: isForgivable ? withValue(base, parameter.path, nearest) : undefined,
      };
    });
  });
  const rank = ({ kind, parameter }: Fault): number =>
    parameter.path.length * 10 + FIRST_TO_LAST.indexOf(kind);
  return faults
    .filter(({ kind, input }) => kind === "format" || judge(inputSchema, input).verdict === "invalid")
    .toSorted((one, other) => rank(one) - rank(other));
}
