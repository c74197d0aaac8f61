// A site's schema may be anything that JSON can hold, so nothing here trusts its shape.

export type Schema = Record<string, unknown>;

export interface Parameter {
  /** The keys that lead to it in an input. 0 stands for a list's item. */
  path: (string | 0)[];
  /** Such as `items[].size`. */
  label: string;
  name: string;
  schema: Schema;
  isRequired: boolean;
}

const MAX_DEPTH = 6;
const MAX_PARAMETERS = 500;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const recordOf = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");
export const numberOf = (value: unknown): number | undefined =>
  typeof value === "number" ? value : undefined;

/** The schema with its local `$ref` followed, and a nullable's one real branch taken. */
export function resolve(given: unknown, root: unknown, depth = 0): Schema {
  const { $ref, ...own } = recordOf(given);
  if (depth > MAX_DEPTH) return own;
  if (textOf($ref).startsWith("#")) {
    const keys = textOf($ref).split("/").slice(1);
    return {
      ...resolve(
        keys.reduce((part, key) => recordOf(part)[key], root),
        root,
        depth + 1,
      ),
      ...own,
    };
  }
  const { anyOf, oneOf, allOf, ...rest } = own;
  const branches = listOf(anyOf ?? oneOf ?? allOf).filter((branch) => recordOf(branch).type !== "null");
  return branches.length === 1 ? { ...resolve(branches[0], root, depth + 1), ...rest } : own;
}

export const typesOf = ({ type }: Schema): string[] =>
  [type].flat().filter((one) => typeof one === "string" && one !== "null") as string[];

/** Every property at every depth, the shallowest first. */
export function parametersOf(root: unknown): Parameter[] {
  const found: Parameter[] = [];
  const visit = (schema: Schema, path: Parameter["path"], label: string): void => {
    if (path.length >= MAX_DEPTH || found.length >= MAX_PARAMETERS) return;
    if (isRecord(schema.items)) visit(resolve(schema.items, root), [...path, 0], `${label}[]`);
    for (const [name, part] of Object.entries(recordOf(schema.properties))) {
      found.push({
        path: [...path, name],
        label: label ? `${label}.${name}` : name,
        name,
        schema: resolve(part, root),
        isRequired: listOf(schema.required).includes(name),
      });
    }
  };
  visit(resolve(root, root), [], "");
  // The list grows as it is read.
  for (const { schema, path, label } of found) visit(schema, path, label);
  return found;
}

/** Every schema within `root`, itself included, with its JSON pointer. */
export function* subschemasOf(root: unknown, pointer = "#"): Generator<[pointer: string, schema: Schema]> {
  if (!isRecord(root) || pointer.length > 500) return;
  yield [pointer, root];
  for (const keyword of ["items", "additionalProperties"]) {
    yield* subschemasOf(root[keyword], `${pointer}/${keyword}`);
  }
  for (const keyword of ["properties", "$defs", "definitions", "anyOf", "oneOf", "allOf", "prefixItems"]) {
    for (const [key, part] of Object.entries(Object(root[keyword]))) {
      yield* subschemasOf(part, `${pointer}/${keyword}/${key}`);
    }
  }
}

/** Every string in a JSON value, keys included. */
export function* stringsIn(value: unknown, depth = 0): Generator<string> {
  if (typeof value === "string") yield value;
  if (typeof value !== "object" || !value || depth > 50) return;
  for (const [key, part] of Object.entries(value)) {
    if (!Array.isArray(value)) yield key;
    yield* stringsIn(part, depth + 1);
  }
}
