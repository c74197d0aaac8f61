import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import type { Agent, ToolInfo } from "@webmcp-reference/testing";
import { badInputs } from "./bad-inputs.ts";

export async function expectAccessible(page: Page): Promise<void> {
  // After a client navigation, Next renders the title later than the content.
  await expect(page, `a title on ${page.url()}`).toHaveTitle(/\S/);
  // Every rule still runs, but axe does not write out each element that passed.
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).analyze();
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
  expect(serious, `serious axe findings on ${page.url()}`).toEqual([]);
}

function overBudget({ name, description, inputSchema }: ToolInfo): string[] {
  const texts: [what: string, text: unknown, budget: number][] = [
    ["name", name, 30],
    ["description", description, 500],
  ];
  for (const [parameter, schema] of Object.entries(inputSchema.properties ?? {})) {
    texts.push(
      [`parameter ${parameter}`, parameter, 30],
      [`description of ${parameter}`, schema.description, 150],
    );
  }
  return texts
    .filter(([, text, budget]) => typeof text !== "string" || text.length === 0 || text.length > budget)
    .map(([what, , budget]) => `${name}: the ${what} must have 1 to ${budget} characters`);
}

/** Checks the tools listed now. `SiteAgent` checks the size of every result as it arrives. */
export async function expectToolsWithinBudgets(agent: Agent): Promise<void> {
  const tools = await agent.tools();
  expect(tools.length, "tools to check").toBeGreaterThan(0);
  expect(tools.flatMap(overBudget)).toEqual([]);
}

export interface BadInputOptions {
  /** A good input for each tool with required arguments, so that each trial has one fault only. */
  examples: Record<string, object>;
  /** Whatever a call could change: the page's text, rows in the database. */
  snapshot: () => Promise<unknown>;
}

/** Sends every listed tool inputs that break its schema. Each must be refused and change nothing. */
export async function expectBadInputRefused(
  agent: Agent,
  { examples, snapshot }: BadInputOptions,
): Promise<void> {
  const tools = await agent.tools();
  expect(tools.length, "tools to check").toBeGreaterThan(0);
  const before = await snapshot();
  for (const tool of tools) {
    const example = examples[tool.name] ?? {};
    if (tool.isForm) {
      // The browser checks a form's arguments before the page sees them, and refuses by rejecting.
      await expect(agent.call(tool.name, { ...example, misspelt: "x" })).rejects.toThrow();
    } else {
      expect(Object.keys(example), `the example for ${tool.name}`).toEqual(
        expect.arrayContaining(tool.inputSchema.required ?? []),
      );
      const trials = badInputs(tool, example);
      const replies = await agent.sequence(...trials.map(({ input }) => ({ name: tool.name, input })));
      for (const [index, { fault, mentions }] of trials.entries()) {
        expect(replies[index], `${tool.name} given ${fault}`).toMatchObject({
          ok: false,
          isError: true,
          code: "invalid_input",
          error: expect.stringContaining(mentions),
        });
      }
    }
    expect(await snapshot(), `what ${tool.name} left after bad input`).toEqual(before);
  }
}
