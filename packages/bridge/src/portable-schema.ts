// A browser checks nothing in a schema, and a client may refuse every tool over one fault. So a schema is rewritten
// in the part of JSON Schema that all drafts share. What has no place there is left out: the page checks its own input.
import { isDeepStrictEqual } from "node:util";
import { Ajv } from "@modelcontextprotocol/server/validators/ajv";
import { type JsonObject, isObject, isShallow } from "./json.ts";

export interface Schema extends JsonObject {
  properties?: Record<string, Schema>;
  required?: string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
}

const MAX_DEPTH = 16;
/** References to references can multiply without end. */
const MAX_SUBSCHEMAS = 2000;

/** The keywords that hold no schema. */
const PLAIN_KEYWORDS = new Set(
  `type enum const title description default examples format pattern minLength maxLength minimum maximum
   exclusiveMinimum exclusiveMaximum multipleOf minItems maxItems uniqueItems minProperties maxProperties
   required readOnly contentEncoding contentMediaType`.split(/\s+/),
);

const metaSchema = new Ajv();

function isRegExp(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, "u"));
  } catch {
    return false;
  }
}

function isSound([keyword, value]: [string, unknown]): boolean {
  if (!PLAIN_KEYWORDS.has(keyword) || !isShallow(value)) return false;
  if (metaSchema.validateSchema({ [keyword]: value }) !== true) return false;
  return keyword !== "pattern" || isRegExp(String(value));
}

/** Follows a reference such as `#/$defs/address`. Any other kind gives undefined. */
function lookUp(root: unknown, reference: string): unknown {
  const [start, ...path] = reference.split("/");
  if (start !== "#") return undefined;
  return path.reduce((parent, step) => {
    const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
    return Object.hasOwn(Object(parent), key) ? Object(parent)[key] : undefined;
  }, root);
}

/** Never throws, whatever JSON `root` is. */
export function portableSchema(root: unknown): Schema {
  let budget = MAX_SUBSCHEMAS;

  function convert(node: unknown, ancestors: unknown[]): Schema {
    if (!isObject(node) || ancestors.includes(node) || ancestors.length > MAX_DEPTH || budget-- <= 0)
      return {};
    const child = (member: unknown): Schema => convert(member, [...ancestors, node]);
    const referred = typeof node.$ref === "string" ? child(lookUp(root, node.$ref)) : {};
    const schema: Schema = { ...referred, ...Object.fromEntries(Object.entries(node).filter(isSound)) };

    if (isObject(node.properties)) {
      const allowed = Object.entries(node.properties).filter(([, member]) => member !== false);
      const own = Object.fromEntries(allowed.map(([name, member]) => [name, child(member)]));
      schema.properties = { ...referred.properties, ...own };
    }
    // Without `patternProperties`, this would cover the names that those allowed.
    if ("additionalProperties" in node && !node.patternProperties) {
      const others = node.additionalProperties;
      schema.additionalProperties = typeof others === "boolean" ? others : child(others);
    }

    const items = itemsOf(node);
    if (items.length > 0) schema.items = items.length > 1 ? { anyOf: items.map(child) } : child(items[0]);
    else if ([schema.type].flat().includes("array")) schema.items ??= {};

    for (const keyword of ["oneOf", "anyOf", "allOf"] as const) {
      const given = node[keyword];
      if (!Array.isArray(given) || given.length === 0) continue;
      const branches = given.map(child);
      // Branches that have lost a keyword may now overlap.
      schema[keyword === "oneOf" && !isDeepStrictEqual(branches, given) ? "anyOf" : keyword] = branches;
    }
    return schema;
  }

  return convert(root, []);
}

/** What an array may hold. The drafts spell a tuple in two ways, so it becomes a list of any of its members. */
function itemsOf({ items, prefixItems, additionalItems }: JsonObject): unknown[] {
  const members = Array.isArray(items) ? [...items, additionalItems] : [prefixItems, items].flat();
  return members.filter((member) => member !== undefined && member !== false);
}

export function mayBeObject({ type = "object" }: Schema): boolean {
  return [type].flat().includes("object");
}
