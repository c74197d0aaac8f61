import { judge } from "../schema/validate.ts";
import { listOf, numberOf, recordOf, resolve, type Schema, textOf, typesOf } from "../schema/walk.ts";
import type { Listed } from "../site.ts";
import { givesApproval } from "../text/intent.ts";
import type { KnownValues } from "./known-values.ts";
import { dayFromNow, examplesIn, sampleTexts } from "./sample-text.ts";

const MAX_DEPTH = 5;
const MAX_ITEMS = 20;
const MAX_VALUES = 2000;
/** To set one of these would be to approve on the person's behalf. */
export const APPROVES: RegExp = /confirm|approv|consent|agree|force/i;

export interface Source {
  tool: Pick<Listed, "name" | "inputSchema" | "annotations">;
  known: KnownValues;
  seed: number;
}

const standsForApproval = (name: string, tool: Source["tool"]): boolean =>
  !tool.annotations.readOnlyHint && (APPROVES.test(name) || /token|nonce/i.test(name) || givesApproval(tool));

function sampleNumbers(schema: Schema): number[] {
  const step = numberOf(schema.multipleOf) ?? 1;
  const low = numberOf(schema.minimum) ?? (numberOf(schema.exclusiveMinimum) ?? -Infinity) + step;
  const high = numberOf(schema.maximum) ?? (numberOf(schema.exclusiveMaximum) ?? Infinity) - step;
  const nearOne = Math.ceil(Math.min(Math.max(1, low), high) / step) * step;
  return [nearOne, nearOne + step, Math.floor(high / step) * step, (low + high) / 2].filter(Number.isFinite);
}

/** Makes values that a tool's schema takes. Each `variant` takes the next likeliest value for every parameter. */
export function createSampler(
  { tool, known, seed }: Source,
  variant = 0,
): (name: string, schema: unknown) => unknown {
  const root = tool.inputSchema;
  let made = 0;

  function candidatesFor(name: string, schema: Schema, depth: number): unknown[] {
    const [type = schema.properties ? "object" : "string"] = typesOf(schema);
    const branches = listOf(schema.anyOf ?? schema.oneOf);
    if ("const" in schema) return [schema.const];
    if (Array.isArray(schema.enum)) {
      const choices = schema.enum.filter((choice) => choice !== "" && choice !== null);
      return choices.map((_choice, index) => choices[(index + seed - 1) % choices.length]);
    }
    const properties = recordOf(schema.properties);
    if (branches.length > 0) {
      return branches.map((given) => {
        const branch = resolve(given, root);
        const required = [...listOf(schema.required), ...listOf(branch.required)];
        const shared = schema.properties
          ? { properties: { ...properties, ...recordOf(branch.properties) }, required }
          : {};
        return valueFor(name, { type: schema.type, ...branch, ...shared }, depth + 1);
      });
    }
    if (type === "object") {
      const names = listOf(schema.required).map(textOf);
      return [Object.fromEntries(names.map((own) => [own, valueFor(own, properties[own], depth + 1)]))];
    }
    if (type === "array") {
      const length = Math.min(Math.max(1, numberOf(schema.minItems) ?? 1), MAX_ITEMS);
      const parts = Array.isArray(schema.prefixItems)
        ? schema.prefixItems
        : Array.from({ length }, () => schema.items);
      return [parts.map((part, index) => valueFor(name, part, depth + 1, index)), []];
    }
    if (type === "boolean") return [false];
    const hinted = [
      ...known.suiting(name, tool.name).slice(0, 2),
      ...examplesIn(textOf(schema.description)).slice(0, 2),
    ];
    // A format says more than an example does, and is not checked below.
    if (schema.format === "date") return [dayFromNow(7), dayFromNow(-60)];
    if (type === "string" && schema.format)
      return [
        ...sampleTexts(name, schema, seed).slice(0, 1),
        ...known.suiting(name, tool.name).slice(0, 2).map(String),
      ];
    if (!/number|integer/.test(type)) return [...hinted.map(String), ...sampleTexts(name, schema, seed)];
    return [
      ...(/id$/i.test(name) ? hinted.map(Number) : []).filter(Number.isFinite),
      ...sampleNumbers(schema),
    ];
  }

  function valueFor(name: string, given: unknown, depth: number, offset = 0): unknown {
    if (depth > MAX_DEPTH || made++ > MAX_VALUES) return undefined;
    const schema = resolve(given, root);
    // An example, or a token from another result, could be the very word that approves.
    if (
      standsForApproval(name, tool) &&
      !schema.enum &&
      !("const" in schema) &&
      /string|boolean/.test(typesOf(schema).join())
    ) {
      return typesOf(schema).includes("boolean") ? false : sampleTexts("", schema, seed)[0];
    }
    const own = APPROVES.test(name) ? [] : [...listOf(schema.examples), schema.default];
    const all = [...own, ...candidatesFor(name, schema, depth)].filter((value) => value !== undefined);
    const valid = all.filter(
      (value) => typeof value === "object" || judge(schema, value).verdict !== "invalid",
    );
    return valid[(variant + offset) % valid.length] ?? all[0];
  }

  return (name, schema) => valueFor(name, schema, 0);
}

/** Whether the input says "yes, go ahead" for the person. */
export const approves = (input: object): boolean =>
  Object.entries(input).some(
    ([name, value]) =>
      APPROVES.test(name) && (value === true || /^(yes|true|confirm|delete|approve|i )/i.test(textOf(value))),
  );

/** Inputs to try in turn until one works: the required arguments alone, and then with the optional ones too. */
export function goodInputs(source: Source): object[] {
  const root = { ...resolve(source.tool.inputSchema, source.tool.inputSchema), type: "object" } as Schema;
  const all = Object.keys(recordOf(root.properties)).filter((name) => !APPROVES.test(name));
  const required = listOf(root.required);
  const inputs = [0, 1, 2].map((variant) => createSampler(source, variant)("", root));
  inputs.push(createSampler(source)("", { ...root, examples: [], required: [...required, ...all] }));
  const distinct = new Map(inputs.map((input) => [JSON.stringify(input), recordOf(input)]));
  return [...distinct.values()].filter((input) => !approves(input));
}

/** `input` with the optional arguments that a refusal names, if it names any. */
export function withNamed(source: Source, input: object, refusal: string): object | undefined {
  const words = refusal.split(/[^\w-]+/);
  const named = Object.entries(recordOf(recordOf(source.tool.inputSchema).properties)).filter(
    ([name]) => !(name in input) && !APPROVES.test(name) && words.includes(name),
  );
  const added = named.map(([name, schema]) => [name, createSampler(source)(name, schema)]);
  return named.length > 0 ? { ...input, ...Object.fromEntries(added) } : undefined;
}
