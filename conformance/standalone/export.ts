// Decides which rules become files, and adds what the files share.
import type { Rule } from "../harness/rule.ts";
import { DRAFT_DATE } from "../harness/statements.ts";
import { loadHelpers } from "./helpers.ts";
import { type Files, GENERATED } from "./markup.ts";
import { piecesUsedBy } from "./pieces.ts";
import { type Steps, stepsOrReason } from "./steps.ts";
import { crashtestFiles, DOCUMENT_HTML, ownNeeds, prerequisitesScript, testFiles } from "./wpt-files.ts";

export interface Export {
  files: Files;
  exported: Rule[];
  crashtests: Rule[];
  /** With the reason for each. */
  left: Map<Rule, string>;
}

const ENTRY_POINTS = ["newScene", "inOwnWindow", "assert_json_equals", "assert_prerequisites", "page.flush"];
const OBSERVED = "It only observes, so it has nothing to assert.";

function readme({ left }: Pick<Export, "left">): string {
  const sections = [...Map.groupBy(left, ([, reason]) => reason)].map(
    ([reason, entries]) =>
      `### ${reason}\n\n${entries.map(([{ id, level }]) => `- \`${id}\` (${level})`).join("\n")}\n`,
  );
  return `# WebMCP tests

${GENERATED}, for the draft of ${DRAFT_DATE}. This folder can go anywhere in a WPT checkout.

\`resources/helpers.js\` defines \`page\`, a few short ways to use a document's API, and \`newScene()\`, which gives
handles to frames and windows. It runs in documents without testharness.js too, so it calls \`setTimeout\` and needs
a \`SET TIMEOUT\` line in \`lint.ignore\`.

A test first tries the behaviours that it builds on, and fails in \`assert_implements\` if one is missing.

## Rules without a test

${sections.join("\n") || "None.\n"}`;
}

/** `crashed` has the ids of the rules that some runtime is known to crash on. */
export async function exportRules(selected: Rule[], rules: Rule[], crashed: Set<string>): Promise<Export> {
  const prerequisites = new Map<string, [Rule, Steps]>();

  /** Gives the reason if one of them cannot be written. */
  async function addPrerequisites(rule: Rule): Promise<string | undefined> {
    for (const needed of rules.filter(({ id }) => ownNeeds(rule).includes(id) && !prerequisites.has(id))) {
      const steps = await stepsOrReason(needed);
      if (typeof steps === "string" || (await addPrerequisites(needed)))
        return `It needs ${needed.id}, which has no test.`;
      prerequisites.set(needed.id, [needed, steps]);
    }
    return undefined;
  }

  const result: Export = { files: {}, exported: [], crashtests: [], left: new Map() };
  const words = [...ENTRY_POINTS];
  for (const rule of selected) {
    const steps = await stepsOrReason(rule);
    if (typeof steps === "string") {
      result.left.set(rule, steps);
      continue;
    }
    words.push(...steps.words);
    if (crashed.has(rule.id)) {
      Object.assign(result.files, await crashtestFiles(rule, steps));
      result.crashtests.push(rule);
    }
    const reason = rule.level === "observed" ? OBSERVED : await addPrerequisites(rule);
    if (reason) {
      result.left.set(rule, reason);
      continue;
    }
    Object.assign(result.files, await testFiles(rule, steps));
    result.exported.push(rule);
  }

  words.push(...[...prerequisites.values()].flatMap(([, steps]) => steps.words));
  const { common, serve, wpt } = await loadHelpers();
  Object.assign(result.files, {
    "resources/helpers.js": `// ${GENERATED}.\n"use strict";\n\n${piecesUsedBy(words, [...common, ...serve, ...wpt])}\n`,
    "resources/prerequisites.sub.js": `${await prerequisitesScript([...prerequisites.values()])}\n`,
    "resources/document.html": DOCUMENT_HTML,
    "README.md": readme(result),
  });
  return result;
}
