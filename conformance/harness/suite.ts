// One Playwright test per rule. A test only records its verdict: throwing would restart the worker and
// its browser after every failure, and it is the expectations that decide whether a run passes.
import { test as base } from "@playwright/test";
import { launcherFor, runtimeFor } from "../targets/index.ts";
import { loadRules } from "./load-rules.ts";
import { readPlan } from "./plan.ts";
import { Session } from "./session.ts";

const plan = readPlan();
const rules = await loadRules();

const test = base.extend<object, { session: Session }>({
  session: [
    async ({ browserName: _unused }, provide, { project }) => {
      const column = plan.columns.find(({ label }) => label === project.name);
      if (!column) throw new Error(`The plan has no column ${project.name}`);
      const session = await Session.start(launcherFor(column), rules, plan.timeoutMultiplier);
      try {
        await session.useRuntime(await runtimeFor(column));
        await provide(session);
      } finally {
        await session.close();
      }
    },
    { scope: "worker", timeout: 0 },
  ],
});

for (const rule of rules.filter(({ id }) => plan.ruleIds.includes(id))) {
  test(rule.id, async ({ session }, { annotations }) => {
    const verdict = { ...(await session.judge(rule)), userAgent: session.userAgent };
    annotations.push({ type: "verdict", description: JSON.stringify(verdict) });
  });
}
