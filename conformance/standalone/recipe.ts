// What a reproduction is made from. The matrix carries one for each rule.
import { loopbackOrigins } from "../harness/hosts.ts";
import type { Rule } from "../harness/rule.ts";
import { subjectOf } from "../harness/subject.ts";
import { formatScript } from "./format.ts";
import type { Recipe } from "./repro-files.ts";
import { expectedSource, functionBody, stepsOrReason } from "./steps.ts";

/** As server.mjs writes them, inside a template literal. */
const SERVED_ORIGINS = loopbackOrigins((offset, host) => `http://${host}:\${port + ${offset}}`);

const OTHER_DOCUMENTS = [".embed", ".prepare", ".navigate", ".leave", ".leaveAndRestore", ".openPopup"];
/** A file: URL has no origin to speak of, and no second page. */
const NEEDS_SERVER = [
  ...OTHER_DOCUMENTS.slice(1),
  ".origins",
  ".origin",
  "origin",
  "location",
  ".location",
  ".src",
  "history",
  "headers",
];

async function makeRecipe(rule: Rule): Promise<Recipe | string> {
  const steps = await stepsOrReason(rule);
  if (typeof steps === "string") return steps;
  const uses = (words: string[]): boolean => words.some((word) => steps.words.includes(word));
  const body = functionBody(steps);
  const served = rule.headers !== undefined || uses(NEEDS_SERVER) || /\b(headers|sandbox|allow):/.test(body);
  const maker = served ? "newScene" : "newInlineScene";
  const script = await formatScript(`async function steps() ${functionBody(steps, maker)}

${steps.top === "restored" ? "showResult(() => readyToLeave().then(steps)" : "showResult(steps"}${rule.level === "observed" ? "" : `, ${expectedSource(rule)}`});`);
  return {
    script,
    words: [
      ...steps.words,
      ...[maker, "showResult", "readyToLeave"].filter((name) => script.includes(`${name}(`)),
    ],
    subject: subjectOf(rule),
    served,
    hasOtherDocuments: uses(OTHER_DOCUMENTS),
    opensPopup: steps.top === "replaced" || uses([".openPopup"]),
    usesInsecureHost: rule.uses === "insecure-host",
    headers: rule.headers?.(SERVED_ORIGINS),
  };
}

const recipes = new WeakMap<Rule, Promise<Recipe | string>>();

/** The reason instead, for a rule that needs the harness. */
export function recipeOf(rule: Rule): Promise<Recipe | string> {
  const recipe = recipes.get(rule) ?? makeRecipe(rule);
  recipes.set(rule, recipe);
  return recipe;
}
