import { getCallSites } from "node:util";
import type { Devtools } from "./devtools.ts";
import type { Doc, PageFunction } from "./doc.ts";
import type { DocumentOptions, Origins } from "./host.ts";
import { citationOf, type StatementId, STATEMENTS } from "./statements.ts";
import type { Capability } from "./tab.ts";

export const AREAS = [
  "surface",
  "registration",
  "races",
  "discovery",
  "execution",
  "cancellation",
  "events",
  "navigation",
  "bfcache",
  "policy",
  "exposure",
  "frames",
  "declarative",
  "devtools",
] as const;

export type Level = "required" | "documented" | "observed";

export interface Scene {
  /** A new, empty top-level document at `origins.main`. */
  top: Doc;
  origins: Origins;
  /** A document that nothing has loaded yet, for a form's action or a script's navigation. */
  prepare(this: void, options?: DocumentOptions): Doc;
  /** Needs `uses: "devtools"`. */
  attachDevtools(this: void): Promise<Devtools>;
}

interface Basics {
  /** Lower case with hyphens. The rule's id is `/<area>/<name>`. */
  name: string;
  /** One sentence. */
  title: string;
  /** Ids of rules without which this one says nothing. If one fails, this one is blocked. */
  needs?: string[];
  uses?: Capability;
  /** Response headers for the top document. */
  headers?: (origins: Origins) => Record<string, string>;
  /** What the value is, for a failure's message. By default this is read from the rule's last line. */
  gives?: string;
  /** One cell of a table of combinations, counted apart from distinct rules. */
  generated?: boolean;
}

/** A rule gives the value that it saw: `inPage` runs in the top document, `run` in Node with handles. */
type Body =
  | { inPage: PageFunction<undefined, unknown> }
  | { run(this: void, scene: Scene): Promise<unknown> };

export interface Definition extends Basics {
  level: Level;
  covers: StatementId[];
  citation: string | undefined;
  /** Compared with the rule's value, deeply and strictly. Observed rules have none. */
  expected?: unknown;
  line: number;
  inPage?: PageFunction<undefined, unknown>;
  run(this: void, scene: Scene): Promise<unknown>;
}

export interface Rule extends Definition {
  id: string;
  area: string;
  /** As it is shown: relative to the project, or to the folder above `--rules`. */
  file: string;
  absoluteFile: string;
  needs: string[];
}

function define(level: Level, rule: Basics & Body & { covers?: StatementId[]; cite?: string }): Definition {
  const { covers = [], cite } = rule;
  // A file of rules in plain JavaScript has no compiler to say these.
  const unknown = covers.find((id) => !Object.hasOwn(STATEMENTS, id));
  if (unknown) throw new Error(`${rule.name} covers ${unknown}, which is no statement of the draft`);
  if (!("run" in rule) && !rule.inPage) throw new Error(`${rule.name} needs \`run\` or \`inPage\``);
  return {
    ...rule,
    level,
    covers,
    citation: cite ?? (covers[0] && citationOf(covers[0])),
    line: getCallSites(3)[2]?.lineNumber ?? 1,
    run: "run" in rule ? rule.run : ({ top }) => top.run(rule.inPage),
  };
}

/** The draft says so. The first statement in `covers` gives the citation. */
export function required(
  rule: Basics & Body & { covers: [StatementId, ...StatementId[]]; expected: unknown },
): Definition {
  return define("required", rule);
}

/** An explainer or a vendor's documentation says so, at the URL in `cite`. */
export function documented(rule: Basics & Body & { cite: string; expected: unknown }): Definition {
  return define("documented", rule);
}

/** Nobody says what should happen. The value is recorded and never graded. */
export function observed(rule: Basics & Body & { covers?: StatementId[]; cite?: string }): Definition {
  return define("observed", rule);
}
