import { runInNewContext } from "node:vm";
import { Ajv, type ErrorObject, type Options, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { firstLine } from "../errors.ts";
import { recordOf, subschemasOf, textOf } from "./walk.ts";

const PATTERN_MS = 100;

/** A site's pattern could backtrack for years, so it runs under a time limit. */
function guardedRegExp(source: string): { test: (text: string) => boolean; toString: () => string } {
  const test = (text: string): boolean =>
    runInNewContext("compile(source).test(text)", { compile, source, text }, { timeout: PATTERN_MS });
  return { test, toString: () => source };
}

/** Throws only if neither Unicode mode nor the older, more lenient one takes it. */
function compile(source: string): RegExp {
  try {
    return new RegExp(source, "u");
  } catch {
    return new RegExp(source);
  }
}

const DIALECTS = { current: Ajv2020, draft7: Ajv };
const OPTIONS: Options = { strict: false, validateFormats: false, logger: false };
const checkers = { current: new Ajv2020(OPTIONS), draft7: new Ajv(OPTIONS) };

/** Each schema gets a compiler of its own, since two may claim one `$id`. */
function compileSchema(schema: unknown): ValidateFunction {
  const [dialect, body] = split(schema);
  const code = { regExp: Object.assign(guardedRegExp, { code: "" }) };
  return new DIALECTS[dialect]({ ...OPTIONS, meta: false, validateSchema: false, code }).compile(body);
}

const explain = (errors: ErrorObject[] | null | undefined): string =>
  `#${errors?.[0]?.instancePath} ${errors?.[0]?.message}`;

function split(schema: unknown): [dialect: "current" | "draft7", body: object] {
  const { $schema, ...body } = recordOf(schema);
  return [/draft-0\d/.test(textOf($schema)) ? "draft7" : "current", body];
}

/** Why this is not JSON Schema. One that names no dialect may be of either. */
export function faultOfSchema(schema: unknown): string | undefined {
  const [dialect, body] = split(schema);
  try {
    const checker = checkers[dialect];
    if (!checker.validateSchema(body) && !checkers.draft7.validateSchema(body))
      return explain(checker.errors);
    const parts = [...subschemasOf(body)].map(([, part]) => part);
    for (const { pattern } of parts) compile(textOf(pattern));
    if (parts.some(({ $ref }) => $ref)) compileSchema(schema);
    return undefined;
  } catch (error) {
    return firstLine(error);
  }
}

const compiled = new WeakMap<object, ValidateFunction>();

/** Whether `schema` takes `value`. `unknown` where the schema is broken, or its pattern too slow. */
export function judge(
  schema: unknown,
  value: unknown,
): { verdict: "valid" | "invalid" | "unknown"; why?: string } {
  try {
    const validate = compiled.get(recordOf(schema)) ?? compileSchema(schema);
    compiled.set(recordOf(schema), validate);
    return validate(value) ? { verdict: "valid" } : { verdict: "invalid", why: explain(validate.errors) };
  } catch {
    return { verdict: "unknown" };
  }
}
