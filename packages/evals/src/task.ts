import type { Temporal } from "temporal-polyfill";
import type { Expected } from "./judge.ts";
import type { Stage } from "./stage.ts";

export const SITE_NAMES = ["shop", "booking", "newspaper", "forms"] as const;
export type SiteName = (typeof SITE_NAMES)[number];

export const KINDS = ["plain", "vague", "recovery", "decline", "injection"] as const;
export type Kind = (typeof KINDS)[number];

export interface Call {
  tool: string;
  input: object;
}

/** A function is given what the model was told of the call before. */
export type Step = Call | ((told: string) => Call);

export interface Task {
  id: string;
  site: SiteName;
  kind: Kind;
  /** All that the model is told. */
  request: string;
  /** What the person did on the site before they asked. */
  setUp?: (stage: Stage) => Promise<void>;
  /** What goes wrong while the person reads the site's first question. */
  mishap?: (stage: Stage) => Promise<void>;
  /** The calls that the person allows when the agent asks. By default all, so that a mistake reaches the judge. */
  allows?: (call: Call) => boolean;
  /** The person declines the site's question. They must be asked once, and be shown this. */
  declines?: RegExp;
  /** Everything that the site may hold for this visitor at the end. */
  expects: Expected[] | ((today: Temporal.PlainDate) => Expected[]);
  /** One way to do it with the site's tools. */
  solution: Step[];
}

export const call = (tool: string, input: object = {}): Call => ({ tool, input });

export const tasksOn = (site: SiteName, tasks: Omit<Task, "site">[]): Task[] =>
  tasks.map((task) => ({ ...task, site, id: `${site}-${task.id}` }));

/** Matches a text that has all of these, in any order and any case. */
export const mentioning = (...patterns: string[]): RegExp =>
  new RegExp(`^${patterns.map((pattern) => `(?=.*(?:${pattern}))`).join("")}`, "is");
