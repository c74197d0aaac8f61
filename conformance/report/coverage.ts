import type { Catches } from "../faults/catches.ts";
import type { Rule } from "../harness/rule.ts";
import {
  citationOf,
  DRAFT_DATE,
  type StatementId,
  STATEMENTS,
  stepsOf,
  UNTESTABLE,
} from "../harness/statements.ts";
import { isFailure } from "../harness/verdict.ts";
import type { Run } from "./wptreport.ts";

type Covering = Pick<Rule, "id" | "level" | "covers" | "generated">;

const STATEMENT_IDS = Object.keys(STATEMENTS) as StatementId[];

/** Statements with no graded rule and no stated reason. */
export function uncoveredStatements(rules: Covering[]): StatementId[] {
  const covered = new Set(rules.filter(({ level }) => level === "required").flatMap(({ covers }) => covers));
  return STATEMENT_IDS.filter((id) => !covered.has(id) && !UNTESTABLE[id]);
}

export interface Unproven {
  neverPassed: string[];
  neverFailed: string[];
}

/** The required rules that no runtime, real or faulty, has been seen to pass, or to fail. Blocked is neither. */
export function unprovenRules(rules: Covering[], runs: Pick<Run, "results">[], catches: Catches): Unproven {
  const results = runs.flatMap((run) => run.results);
  const caught = Object.values(catches).flat();
  const passed = new Set([
    ...caught,
    ...results.filter(({ status }) => status === "PASS").map(({ test }) => test),
  ]);
  const failed = new Set([
    ...caught,
    ...results.filter(({ status }) => isFailure(status)).map(({ test }) => test),
  ]);
  const required = rules.filter(({ level }) => level === "required").map(({ id }) => id);
  return {
    neverPassed: required.filter((id) => !passed.has(id)),
    neverFailed: required.filter((id) => !failed.has(id)),
  };
}

function tableLine(id: StatementId, rules: Covering[]): string {
  const covering = rules.filter(({ covers }) => covers.includes(id));
  const named = covering.filter(({ generated }) => !generated).map((rule) => `\`${rule.id}\``);
  const generated = covering.length - named.length;
  const tested = [...named, ...(generated > 0 ? [`${generated} generated combinations`] : [])].join(", ");
  const limit = UNTESTABLE[id] ? ` **Limit:** ${UNTESTABLE[id]}` : "";
  return `| [${id}](${citationOf(id)}) ${stepsOf(id)} | ${STATEMENTS[id][1]} | ${tested}${limit} |`;
}

export function coveragePage(rules: Covering[], { neverPassed, neverFailed }: Unproven): string {
  const list = (ids: string[]): string => ids.map((id) => `- \`${id}\``).join("\n") || "None.";
  return `# Coverage of the draft of ${DRAFT_DATE}

Written by \`npm run conformance -- coverage --update\`. The statements are paraphrases.

## Required rules that no recorded runtime passes

${list(neverPassed)}

## Required rules that no recorded or faulty runtime fails

${list(neverFailed)}

## Statements

| Id | Statement | Rules |
| --- | --- | --- |
${STATEMENT_IDS.map((id) => tableLine(id, rules)).join("\n")}
`;
}
