import type { Schema } from "./schema";

/** The keywords that this library reads. */
export interface JsonSchema {
  type?: string | string[];
  description?: string;
  format?: string;
  maxLength?: number;
  enum?: unknown[];
  const?: unknown;
  properties?: Record<string, JsonSchema>;
  additionalProperties?: JsonSchema | false;
  patternProperties?: object;
  required?: string[];
  items?: JsonSchema;
  prefixItems?: JsonSchema[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  allOf?: JsonSchema[];
  $ref?: string;
}

interface ZodPart {
  zodSchema: { _zod: { def: { type: string; coerce?: boolean } } };
}

/** Throws if the schema has no JSON form, such as one for a Map. */
export function toJsonSchema(schema: Schema, side: "input" | "output"): JsonSchema {
  const converter = schema["~standard"].jsonSchema;
  if (!converter) throw new Error("Wrap the schema in fromZod or a JSON Schema adapter.");
  // Zod refuses every date, although text serves for one that is coerced or returned.
  const unrepresentable = ({ zodSchema }: ZodPart): JsonSchema | undefined => {
    const { type, coerce } = zodSchema._zod.def;
    return type === "date" && (coerce || side === "output")
      ? { type: "string", format: "date-time" }
      : undefined;
  };
  const { $schema: _dialect, ...json } = converter[side]({
    target: "draft-2020-12",
    libraryOptions: { unrepresentable },
  });
  return json;
}

const shapes = new WeakMap<Schema, JsonSchema>();

/** The input's shape, for reading it. A schema that cannot say gives `{}`, and has the input as it was sent. */
export function shapeOf(schema: Schema): JsonSchema {
  let shape = shapes.get(schema);
  try {
    shape ??= toJsonSchema(schema, "input");
  } catch {
    shape = {};
  }
  shapes.set(schema, shape);
  return shape;
}

/** The plain schemas that a reference or a union stands for. */
export function branchesOf(schema: JsonSchema, root: JsonSchema): JsonSchema[] {
  const target = schema.$ref
    ?.split("/")
    .slice(1)
    .reduce((within, key): JsonSchema => within[key as never], root);
  const parts = target ? [target] : !schema.type && (schema.anyOf ?? schema.oneOf ?? schema.allOf);
  return parts ? parts.flatMap((part) => branchesOf(part, root)) : [schema];
}

export const choicesOf = (branch: JsonSchema): unknown[] =>
  branch.enum ?? (branch.const === undefined ? [] : [branch.const]);

/** Whether some branch takes any value of this type, rather than a few listed ones. An integer is a number. */
export const takes = (branches: JsonSchema[], type: string): boolean =>
  branches.some(
    (branch) =>
      !choicesOf(branch).length &&
      String(branch.type ?? type)
        .replace("integer", "number")
        .includes(type),
  );
