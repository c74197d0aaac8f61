import * as z from "zod/mini";

/** A control's values, each with the label that a person sees. */
export type Options<Value extends string = string> = Readonly<Record<Value, string>>;

export const valuesOf = <Value extends string>(options: Options<Value>): Value[] =>
  Object.keys(options).filter((key): key is Value => key in options);

export const oneOf = <Value extends string>(
  options: Options<Value>,
): z.ZodMiniEnum<{ [Key in Value]: Key }> => z.enum(valuesOf(options));
