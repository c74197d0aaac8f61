import { branchesOf, choicesOf, takes, type JsonSchema } from "./json-schema";
import { matchKey } from "./match-key";
import type { Issue } from "./schema";

export const MAX_CHARACTERS = 50_000;
const MAX_DEPTH = 8;

type Path = (string | number)[];

/** False for a list, and for a Date or a File that was sent to an action. */
export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  ({}).toString.call(value) === "[object Object]";

function sizeOf(value: unknown, depth: number): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || !value) return 1;
  if (depth > MAX_DEPTH) return Infinity;
  return Object.entries(value).reduce((size, [key, part]) => size + key.length + sizeOf(part, depth + 1), 1);
}

/** Most calls send a few short values of the very types asked for, and can skip the slower walk. */
function needsNoTidying(input: Record<string, unknown>, { properties }: JsonSchema): boolean {
  return Object.keys(input).every((name) => {
    const value = input[name];
    const part = properties?.[name];
    if (typeof value !== "string") return typeof value === "number" && part?.type === "integer";
    return part?.type === "string" && !(part.enum ?? part.const ?? part.format) && /^\w.{0,999}$/.test(value);
  });
}

/** Reads text as another type only where it has one possible meaning: "2", "true", "[1, 2]". */
function convert(text: string, key: string, branches: JsonSchema[]): unknown {
  // Three decimals are left alone: "1.000" is one in some countries and a thousand in others.
  if (/^-?\d+(\.\d\d?)?$/.test(key)) return takes(branches, "number") ? Number(key) : text;
  try {
    const parsed: unknown = JSON.parse(/^(true|false)$/.test(key) ? key : text);
    const type = Array.isArray(parsed) ? "array" : typeof parsed;
    return type !== "number" && takes(branches, type) ? parsed : text;
  } catch {
    return text;
  }
}

/**
 * Rewrites input as people and agents really send it into what `root` asks for, at every depth.
 * What is ambiguous, misspelt or too large goes to `issues`. The rest of the checking is the schema's.
 */
export function tidy(input: unknown, root: JsonSchema, issues: Issue[]): unknown {
  const refuse = (path: Path, message: string): void => void issues.push({ path, message });
  const expand = (schemas: JsonSchema[]): JsonSchema[] => schemas.flatMap((one) => branchesOf(one, root));

  function read(value: unknown, branches: JsonSchema[], path: Path): unknown {
    if (path.length && sizeOf(value, path.length) > MAX_CHARACTERS) {
      const limit = branches[0]?.maxLength ?? MAX_CHARACTERS;
      const depth = typeof value === "string" ? "" : ` and ${MAX_DEPTH} levels of nesting`;
      return refuse(path, `is over the limit of ${limit} characters${depth}`);
    }
    if (!branches.length || value instanceof Date) return value;
    if (branches[0]?.format === "date-time" && value !== null) {
      // JavaScript would guess at "03/04/2027", and make March of 30 February.
      const day = typeof value === "string" ? value.slice(0, 10) : "";
      return new Date(day).toJSON()?.slice(0, 10) === day
        ? value
        : refuse(path, "must be a date, as 2027-03-15");
    }
    if (typeof value === "string" || (typeof value === "number" && !takes(branches, "number"))) {
      return readText(value, branches, path);
    }
    if (isPlainObject(value)) return readObject(value, branches, path);
    if (!Array.isArray(value)) return value;
    return value.map((item: unknown, index) => {
      const own = branches.flatMap((branch) => branch.prefixItems?.[index] ?? (branch.items || []));
      return read(item, expand(own), [...path, index]);
    });
  }

  function readText(value: string | number, branches: JsonSchema[], path: Path): unknown {
    const text = String(value);
    const choices = [...new Set(branches.flatMap(choicesOf))];
    if (choices.includes(value)) return value;
    if (takes(branches, "string")) return text;
    if (choices.includes(text.trim())) return text.trim();
    const key = matchKey(text);
    const alike = choices.filter((choice) => matchKey(String(choice)) === key);
    if (alike.length > 1) return refuse(path, `could be ${alike.join(" or ")}`);
    const converted = alike[0] ?? convert(text, key, branches);
    return typeof converted === "object" ? read(converted, branches, path) : converted;
  }

  function readObject(value: Record<string, unknown>, branches: JsonSchema[], path: Path): unknown {
    const objects = branches.filter((branch) => takes([branch], "object"));
    // In a union, a constant such as `kind: "card"` says which branch is meant.
    const meant = objects.filter(({ properties = {} }) =>
      Object.entries(properties).every(([name, part]) => (part.const ?? value[name]) === value[name]),
    );
    const shapes = meant.length ? meant : objects;
    const names = [...new Set(shapes.flatMap(({ properties = {} }) => Object.keys(properties)))];
    const isClosed = shapes.every(
      (one) => one.properties && !one.additionalProperties && !one.patternProperties,
    );

    const entries = Object.entries(value).flatMap(([name, part]) => {
      const at = [...path, name];
      if (shapes.length && isClosed && !names.includes(name)) {
        refuse(at, `is not an argument. The arguments are: ${names.join(", ") || "none"}`);
      }
      const own = expand(shapes.flatMap((one) => one.properties?.[name] ?? (one.additionalProperties || [])));
      const isBlank = typeof part === "string" ? /^[\s\p{Cc}\p{DI}]*$/u.test(part) : (part ?? null) === null;
      if (!isBlank || !own.length) return [[name, read(part, own, at)]];
      // A blank counts as left out, unless the schema has a place for null.
      const meansNull = part === null || (part !== undefined && shapes[0]?.required?.includes(name));
      return meansNull && takes(own, "null") ? [[name, null]] : [];
    });
    return Object.fromEntries(entries);
  }

  return isPlainObject(input) && needsNoTidying(input, root) ? { ...input } : read(input, expand([root]), []);
}
