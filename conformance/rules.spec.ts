import { test as base, expect } from "@playwright/test";
import { loadRules } from "./harness/load-rules.ts";
import { Session } from "./harness/session.ts";
import { Verdicts } from "./harness/verdicts.ts";
import { type Baseline, baselineOf } from "./report/baseline.ts";
import { surprisesIn } from "./report/expectations.ts";
import { launcherFor, runtimeFor, TARGETS } from "./targets/index.ts";
import { locate } from "./targets/locate.ts";

const rules = await loadRules();

const test = base.extend<object, { runtime: { session: Session; verdicts: Verdicts; baseline: Baseline } }>({
  runtime: [
    async ({ browserName: _unused }, provide, { project: { name: target } }) => {
      const column = locate(target);
      const { polyfill } = TARGETS[target] ?? {};
      const baseline = baselineOf({ ...column, browser_version: column.version, polyfill, rerun: "" });
      const session = await Session.start(launcherFor(column), 1);
      try {
        await session.useRuntime(await runtimeFor(column));
        await provide({ session, verdicts: new Verdicts(rules), baseline });
      } finally {
        await session.close();
      }
    },
    { scope: "worker", timeout: 0 },
  ],
});

for (const rule of rules) {
  test(`${rule.id} ${rule.title}`, async ({ runtime: { session, verdicts, baseline } }, { annotations }) => {
    const verdict = await verdicts.on(rule, session);
    annotations.push({ type: verdict.status, description: verdict.message ?? undefined });
    test.skip(rule.level === "observed" || verdict.status === "SKIP", "It is not graded");
    const result = { test: rule.id, duration: 0, subtests: [], ...verdict };
    expect(surprisesIn([result], baseline.causes), "results that the expectations do not list").toEqual([]);
  });
}
