import { test as base, expect } from "@webmcp-reference/testing";
import { SiteAgent } from "./agent.ts";
import { Problems } from "./problems.ts";

export const test = base.extend<{ problems: Problems }>({
  agent: ({ page, runtime }, provide) => provide(new SiteAgent(page, { runtime })),
  problems: [
    async ({ context }, provide) => {
      const problems = new Problems();
      problems.watch(context);
      await provide(problems);
      expect(problems.list(), "console errors and requests to other hosts").toEqual([]);
    },
    { auto: true },
  ],
});
