import type { Probe } from "./probe/attempt.ts";
import type { PageFacts, Tool } from "./site.ts";

/** An error is proved by its evidence. A warning may have an innocent reading. A note is advice. */
export type Severity = "error" | "warning" | "note";

export interface Source {
  title: string;
  url: string;
}

export interface Problem {
  message: string;
  evidence: string;
  /** For a rule about a page. */
  tool?: string;
  /** What tells this problem from the rule's others on the same tool, such as a parameter's name. */
  subject?: string;
  /** Where the evidence is weaker than the rule's own severity needs. */
  severity?: Severity;
}

export const TOPICS = [
  "Names and descriptions",
  "Schemas",
  "Hints",
  "Trust and privacy",
  "Registration and headers",
  "Forms",
  "Input",
  "Results",
  "Acting and stopping",
] as const;

export interface About {
  topic: (typeof TOPICS)[number];
  title: string;
  /** The gravest that its findings can be. */
  severity: Severity;
  why: string;
  fix: string;
  source: Source;
  /** The slug of the guide's pattern. */
  pattern: string;
}

export type Rule = About &
  (
    | { checkTool(tool: Tool): Iterable<Problem> }
    | { checkPage(page: PageFacts): Iterable<Problem> }
    | { checkProbe(probe: Probe): Iterable<Problem> }
  );

export const errorIf = (isProved: unknown): Severity => (isProved ? "error" : "warning");
