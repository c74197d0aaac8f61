import { type JsonObject, canonicalJson } from "./json.ts";
import { portableArgumentNames } from "./names.ts";
import type { Schema } from "./portable-schema.ts";

export interface Input {
  schema: JsonObject & { type: "object" };
  /** Gives renamed arguments the page's names again. */
  toPage: (input: JsonObject) => JsonObject;
}

interface Fields {
  properties: [string, Schema][];
  required: string[];
}

/** Models' APIs refuse `anyOf`, `oneOf` and `allOf` at the top, so their branches' fields are gathered there. */
function fieldsOf({ properties = {}, required = [], anyOf, oneOf, allOf = [] }: Schema): Fields {
  const always = allOf.map(fieldsOf);
  const choices = [...(anyOf ?? []), ...(oneOf ?? [])].map(fieldsOf);
  const inEveryChoice = choices[0]?.required.filter((name) =>
    choices.every((one) => one.required.includes(name)),
  );
  return {
    properties: [...Object.entries(properties), ...[...always, ...choices].flatMap((one) => one.properties)],
    required: [...required, ...always.flatMap((one) => one.required), ...(inEveryChoice ?? [])],
  };
}

function anyOf(schemas: Schema[]): Schema {
  const distinct = [...new Map(schemas.map((schema) => [canonicalJson(schema), schema])).values()];
  return distinct.length > 1 ? { anyOf: distinct } : (distinct[0] ?? {});
}

/** Makes one plain object, with portable argument names, of a portable schema. */
export function toInput(schema: Schema): Input {
  const fields = fieldsOf(schema);
  const names = [...new Set([...fields.properties.map(([name]) => name), ...fields.required])];
  const listedName = portableArgumentNames(names);
  const pageNames = new Map(names.map((name) => [listedName(name), name]));
  const variants = Map.groupBy(fields.properties, ([name]) => name);
  const properties = names.map((name) => [
    listedName(name),
    anyOf(variants.get(name)?.map(([, variant]) => variant) ?? []),
  ]);
  const required = [...new Set(fields.required)].map(listedName);
  const { description, additionalProperties } = schema;

  return {
    schema: {
      type: "object",
      properties: Object.fromEntries(properties),
      ...(required.length > 0 && { required }),
      ...(description !== undefined && { description }),
      ...(additionalProperties !== undefined && { additionalProperties }),
    },
    toPage: (input) =>
      Object.fromEntries(Object.entries(input).map(([name, value]) => [pageNames.get(name) ?? name, value])),
  };
}
