import {
  expect as base,
  type Expect,
  type ExpectMatcherState,
  type Frame,
  type Page,
} from "@playwright/test";
import { Agent } from "./agent.ts";
import { toFailWith, toSucceed } from "./results.ts";

/** Waits for the tool to come or, after `.not`, to go. */
async function toHaveTool(
  this: ExpectMatcherState,
  subject: Agent | Page | Frame,
  name: string,
  { timeout = this.timeout }: { timeout?: number } = {},
): Promise<{ pass: boolean; message: () => string }> {
  const agent = subject instanceof Agent ? subject : new Agent(subject);
  let names = await agent.names();
  const isAsWanted = async (): Promise<boolean> => {
    // A listing fails while the page navigates.
    names = await agent.names().catch(() => names);
    return names.includes(name) !== this.isNot;
  };
  // The verdict below reports a wait that ran out.
  await base
    .poll(isAsWanted, { timeout, intervals: [25, 50, 100] })
    .toBe(true)
    .catch(() => undefined);
  return {
    pass: names.includes(name),
    message: () =>
      `Expected the page ${this.isNot ? "not " : ""}to have the tool ${name}.\nIt has: ${names.join(", ") || "none"}`,
  };
}

const MATCHERS: {
  toHaveTool: typeof toHaveTool;
  toSucceed: typeof toSucceed;
  toFailWith: typeof toFailWith;
} = { toHaveTool, toSucceed, toFailWith };

export const expect: Expect<typeof MATCHERS> = base.extend(MATCHERS);
