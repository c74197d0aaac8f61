import type * as z from "zod/mini";
import { isRecord, parseJson } from "../json.ts";
import {
  argumentMatcher,
  callNode,
  journeyFile,
  nodeList,
  resultMatcher,
  type Journey,
  type Step,
} from "./format.ts";
import { matchersIn, SELF_SATISFYING } from "./values.ts";

export type { Journey, Step };

/** Reads a journey file. A fault throws, with the file's name and the place. */
export function readJourneys(bytes: Uint8Array, fileName: string): Journey[] {
  // TextDecoder drops a byte-order mark.
  const json = parseJson(new TextDecoder().decode(bytes), fileName);
  return check(journeyFile, json, `${fileName}: $`).map((written, index) => {
    const { name, start, setUp, messages, expectedCall, endsWith = [] } = written;
    const calls = flatten(expectedCall ?? [], `${fileName}: $[${index}].expectedCall`);
    const checks = flatten(endsWith, `${fileName}: $[${index}].endsWith`);
    const steps = [...calls, ...checks.map((step) => ({ ...step, isCheck: true }))];
    const request = messages.flatMap(({ role, content }) => (role === "user" && content) || []).join("\n");
    return {
      name: name?.trim() || request || `Journey ${index + 1}`,
      request,
      start,
      setUp,
      steps,
      unplayable: whyUnplayable(steps),
    };
  });
}

function check<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: unknown,
  place: string,
): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const path = issue?.path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  throw new Error(`${place}${path} ${issue?.message}.`);
}

/** A script needs one order, so an `unordered` group plays as written. */
function flatten(nodes: unknown[], place: string): Step[] {
  return nodes.flatMap((node, index) => {
    const here = `${place}[${index}]`;
    for (const group of ["ordered", "unordered"]) {
      if (!isRecord(node) || !(group in node)) continue;
      return flatten(check(nodeList, node[group], `${here}.${group}`), `${here}.${group}`);
    }
    const step = check(callNode, node, here);
    for (const [at, matcher] of matchersIn(step.arguments, `${here}.arguments`))
      check(argumentMatcher, matcher, at);
    for (const [at, matcher] of matchersIn(step.result, `${here}.result`)) check(resultMatcher, matcher, at);
    return step;
  });
}

function whyUnplayable(steps: Step[]): string | undefined {
  if (steps.length === 0) return "This journey expects no calls, so there is nothing to play.";
  const [vague] =
    steps
      .flatMap((step) => matchersIn(step.arguments, step.functionName))
      .find(([, matcher]) => !["$from", ...SELF_SATISFYING].some((name) => name in matcher)) ?? [];
  return vague && `The argument ${vague} is a matcher that names no value. Write a value or a $from there.`;
}
