import type { Column } from "../harness/column.ts";
import type { Rule } from "../harness/rule.ts";
import { Session } from "../harness/session.ts";
import { shortcutsFor } from "../harness/shortcuts.ts";
import { Verdicts } from "../harness/verdicts.ts";
import type { Run } from "../report/wptreport.ts";
import { recipeOf } from "../standalone/recipe.ts";
import { launcherFor } from "../targets/index.ts";
import { runInBrowsers } from "./browsers.ts";
import { countOf, type Options } from "./options.ts";

/** Puts the selected rules to one column. Their prerequisites are looked up in `rules`. */
export async function runSuite(
  column: Column,
  selected: Rule[],
  rules: Rule[],
  options: Options,
): Promise<Run> {
  const verdicts = new Verdicts(rules);
  const multiplier = countOf(options, "timeout-multiplier");
  // Rules that need a tab go last, since each change between a tab and a bare page starts a process.
  const shortcuts = await Promise.all(selected.map(shortcutsFor));
  const run = await runInBrowsers(column, options, {
    items: ["bare", "tab"].flatMap((surface) =>
      selected.filter((_rule, index) => shortcuts[index]?.surface === surface),
    ),
    start: () => Session.start(launcherFor(column), multiplier, options.https),
    async test(rule, session) {
      // The matrix will need the recipe, and this process has nothing else to do while the browser works.
      const [verdict] = await Promise.all([verdicts.on(rule, session), recipeOf(rule)]);
      return { test: rule.id, ...verdict, subtests: [] };
    },
  });
  const results = new Map(run.results.map((result) => [result.test, result]));
  return { ...run, results: selected.flatMap(({ id }) => results.get(id) ?? []) };
}
