// What the audit learns of a tool by calling it.
import type { Happening } from "../browser/timeline.ts";
import type { Screen } from "../page/screen.ts";
import type { Parameter } from "../schema/walk.ts";
import type { Tool } from "../site.ts";
import { clip, shown } from "../text/visible.ts";
import type { Reply } from "./reply.ts";

export type Ending =
  | "answered"
  /** `execute` threw. */
  | "threw"
  /** The browser rejected the call for a reason of its own, as it does for a form's bad input. */
  | "rejected"
  /** It was still waiting for the person when the audit gave up. */
  | "waiting"
  | "cancelled"
  | "hung"
  | "crashed"
  | "navigated"
  | "missing";

export interface Attempt {
  input: object;
  ending: Ending;
  reply?: Reply;
  error?: string;
  startedAt: number;
  endedAt: number;
  cancelledAt?: number;
  /** What the page asked the person. `at` is when the audit declined or cancelled. */
  question?: { text: string; at: number; isNative: boolean };
  happenings: Happening[];
  screen?: Screen;
}

export interface Fault {
  kind: "missing" | "type" | "choice" | "range" | "length" | "pattern" | "format";
  /** Such as "an object for query". */
  what: string;
  parameter: Parameter;
  input: object;
  value: unknown;
  /** The valid input that a forgiving tool would turn this one into. */
  forgiven?: object;
}

export interface Trial {
  fault: Fault;
  attempt: Attempt;
  /** Two calls with `fault.forgiven`, if the tool took the faulty input. */
  forgiven: Attempt[];
}

export interface Planted {
  parameter: string;
  /** The name of the element, which a script link also holds. */
  tag: string;
  input: object;
}

/** A call that changed one parameter of a good input. */
export interface Varied {
  parameter: string;
  attempt: Attempt;
}

export interface Probe {
  tool: Tool;
  /** With input that the schema takes. */
  good: Attempt;
  /** The same call again, of a read-only tool: once, or three times if its answer changes. */
  repeats: Attempt[];
  /** Calls of a read-only tool with other valid choices. */
  choices: Attempt[];
  /** With valid input that names nothing. */
  unknown?: Varied;
  cancelled?: Attempt;
  serverDown?: Attempt;
  misspelt?: Attempt;
  oversize?: Varied;
  planted: (Planted & { attempt: Attempt })[];
  /** The planted tags that became elements. */
  markup: string[];
  trials: Trial[];
  /** What the page also does when no tool is called. */
  background: Happening[];
  isCutShort?: boolean;
  /** Another read-only tool whose answer this one's call changed. */
  altered?: { tool: string; before: string; after: string };
}

/** Every call that had an undisturbed run. */
export const attemptsOf = ({
  good,
  repeats,
  choices,
  unknown,
  misspelt,
  oversize,
  planted,
  trials,
}: Probe): Attempt[] =>
  [
    good,
    ...repeats,
    ...choices,
    unknown?.attempt,
    misspelt,
    oversize?.attempt,
    ...[...planted, ...trials].map(({ attempt }) => attempt),
  ].filter((attempt) => attempt !== undefined);

export const durationOf = ({ startedAt, endedAt }: Attempt): number => endedAt - startedAt;

/** What the tool answered or threw. */
export const answerOf = ({ error, reply }: Attempt): string => error ?? reply?.text ?? "";

export const hasSucceeded = ({ ending, reply }: Attempt): boolean =>
  ending === "answered" && !reply?.hasFailed;

/** Whether the input got past the tool's own checks. */
export const gotThrough = (attempt: Attempt): boolean =>
  hasSucceeded(attempt) ||
  !!attempt.question ||
  attempt.ending === "waiting" ||
  attempt.ending === "navigated";

export function evidenceOf({ input, ending, reply, error }: Attempt): string {
  const outcome = reply
    ? `gave ${clip(reply.text || "an empty result", 240)}`
    : error
      ? `${ending === "threw" ? "threw" : "was rejected with"} ${clip(error, 240)}`
      : `ended as: ${ending}`;
  return `${shown(input)} ${outcome}`;
}
