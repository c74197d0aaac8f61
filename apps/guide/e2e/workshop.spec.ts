import { test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { EXERCISES } from "./exercises.ts";

for (const [title, check] of Object.entries(EXERCISES)) {
  test(`${title}: fails as handed out, and passes when solved`, async ({ page, agent }) => {
    await expect(check(page, agent, "/workshop/")).rejects.toThrow(/should/);
    await check(page, agent, "/workshop/solution/");
  });
}
