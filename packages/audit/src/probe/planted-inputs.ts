import { PROBE_TAGS } from "../page/tags.ts";
import { judge } from "../schema/validate.ts";
import { listOf, type Parameter, parametersOf, recordOf, textOf, typesOf } from "../schema/walk.ts";
import { wordsOf } from "../text/words.ts";
import type { Planted } from "./attempt.ts";
import { including, withValue } from "./bad-inputs.ts";
import { APPROVES, type Source } from "./good-input.ts";

export const OVERSIZE = 100_000;
const MAX_CHOICES = 4;

/** A good input with one value changed. */
interface Variation {
  parameter: string;
  input: object;
}

const isText = ({ schema }: Pick<Parameter, "schema">): boolean =>
  typesOf(schema).includes("string") && !schema.enum && !("const" in schema);

const isLink = ({ name, schema }: Parameter): boolean =>
  wordsOf(`${name} ${textOf(schema.format)}`).some((word) => /^(url|uri|link|href|website)$/.test(word));

/** The parameters that take free text, and the first item of each list of such. */
function textsOf({ tool }: Source): Parameter[] {
  const all = parametersOf(tool.inputSchema).map((one): Parameter =>
    one.schema.items ? { ...one, path: [...one.path, 0], schema: recordOf(one.schema.items) } : one,
  );
  return all.filter((one) => isText(one) && !APPROVES.test(one.name)).slice(0, PROBE_TAGS.length);
}

/** One input for each free text. The tag is one that no browser knows, and the link does nothing, so neither can do harm. */
export function plantedInputs(source: Source, good: object): Planted[] {
  return textsOf(source).flatMap((parameter, index) => {
    const tag = PROBE_TAGS[index] ?? "";
    const plant = (text: string): Planted => ({
      parameter: parameter.label,
      tag,
      input: withValue(including(source, good, parameter), parameter.path, text),
    });
    const markup = `"><${tag}></${tag}>`;
    const fitting = judge(parameter.schema, markup).verdict === "invalid" ? `<${tag}>` : markup;
    const link = `javascript://${tag}`;
    return isLink(parameter) ? [plant(link), plant(`https://example.com/${markup}`)] : [plant(fitting)];
  });
}

/** For the first free text whose schema sets no limit. */
export function oversizeInput(source: Source, good: object): Variation | undefined {
  const parameter = textsOf(source).find(
    ({ schema }) => !schema.maxLength && !schema.pattern && !schema.format,
  );
  if (!parameter) return undefined;
  const input = withValue(including(source, good, parameter), parameter.path, "x".repeat(OVERSIZE));
  return { parameter: parameter.label, input };
}

/** A valid input whose first id or name is one that nothing has. In a short range of numbers, every id may exist. */
export function unknownInput({ tool: { inputSchema } }: Source, good: object): Variation | undefined {
  const candidates = parametersOf(inputSchema)
    .filter((one) => one.isRequired && one.path.length === 1 && (isText(one) || /id$/i.test(one.name)))
    .map((one) => ({
      parameter: one.label,
      input: withValue(good, one.path, isText(one) ? "zzqx" : 987_654),
    }));
  return candidates.find(({ input }) => judge(inputSchema, input).verdict === "valid");
}

/** The good input with each switch turned on, or with the last value of each list, which is often the widest. */
export function otherChoices(source: Source, good: object): object[] {
  const inputs = parametersOf(source.tool.inputSchema).flatMap((parameter) => {
    const { name, path, schema } = parameter;
    const value = typesOf(schema).includes("boolean") ? true : listOf(schema.enum).at(-1);
    const isNew = path.length === 1 && value !== undefined && value !== recordOf(good)[name];
    return isNew && !APPROVES.test(name) ? [withValue(good, path, value)] : [];
  });
  return inputs.slice(0, MAX_CHOICES);
}
