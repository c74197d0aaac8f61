import * as z from "zod/mini";
import { toPattern } from "./match.ts";

// The format of Chrome's webmcp-evals. It ignores our additions, which the README lists.

const text = z.string("should be text");
const words = text.check(z.regex(/\S/, "should not be blank"));
const number = z.number("should be a number");
const list = z.array(z.unknown(), "should be a list");
const OBJECT = "should be an object";

function compiles(source: string): boolean {
  try {
    return Boolean(toPattern(source));
  } catch {
    return false;
  }
}

// Strict, because a misspelt matcher that matched everything would be a check that cannot fail.
export const resultMatcher = z.partial(
  z.strictObject(
    {
      $pattern: text.check(z.refine(compiles, "should be a regular expression")),
      $contains: text,
      $gt: number,
      $gte: number,
      $lt: number,
      $lte: number,
      $type: z.enum(["string", "number", "boolean", "array", "object", "null"], "should be a JSON type"),
      $any: z.unknown(),
      $first: z.unknown(),
      $none: z.unknown(),
    },
    "should use only $pattern, $contains, $gt, $gte, $lt, $lte, $type, $any, $first and $none",
  ),
);

export const argumentMatcher = z.extend(resultMatcher, { $from: z.optional(words) });

export const callNode = z.object(
  {
    functionName: words,
    arguments: z.nullish(z.record(z.string(), z.unknown(), OBJECT)),
    result: z.optional(z.unknown()),
    optional: z.optional(z.boolean("should be true or false")),
    note: z.optional(text),
    byHand: z.optional(text),
    shows: z.optional(
      z.pipe(
        z.transform((value: unknown) => (Array.isArray(value) ? value : [value])),
        z.array(z.union([words, z.object({ $from: words })], "should be text or a $from")),
      ),
    ),
  },
  OBJECT,
);

export const nodeList = list;

export const journeyFile = z.array(
  z.object(
    {
      name: z.nullish(text),
      start: z.optional(words),
      setUp: z.optional(words),
      messages: z.array(z.object({ role: text, content: z.optional(text) }, OBJECT), "should be a list"),
      expectedCall: z.nullable(list),
      endsWith: z.optional(list),
    },
    OBJECT,
  ),
  "should be a list of journeys",
);

export type Step = z.output<typeof callNode> & {
  /** From `endsWith`: no part of the request, but a look at the state that it left. */
  isCheck?: boolean;
};

export interface Journey {
  name: string;
  /** What the person asks of the agent. */
  request: string;
  start: string | undefined;
  /** What the site's `setUp` will do first, in words for the person. */
  setUp: string | undefined;
  steps: Step[];
  /** Why a script cannot play this journey, though a model might. */
  unplayable: string | undefined;
}
