import {
  expectAccessible,
  expectBadInputRefused,
  expectIconKept,
  expectToolsAtLoad,
  expectToolsWithinBudgets,
  test,
} from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { BIKE, DEMO, everything, FAULT, newRequest, reviewButton, signIn } from "./desk.ts";

const checkTools = async (agent) => {
  await expectToolsWithinBudgets(agent);
  await expectBadInputRefused(agent, {
    examples: {
      open_page: { page: "help" },
      read_help_article: { article: "refund" },
      open_ticket: { reference: DEMO.reference },
    },
    snapshot: everything,
  });
};

test("every tool keeps to its budgets and refuses bad input", async ({ page, agent }) => {
  await page.goto("/");
  await agent.call("check_ticket_status", DEMO);
  await checkTools(agent);

  await agent.call("open_page", { page: "warranty" });
  for (const [name, input] of Object.entries({
    warranty_describe_bike: BIKE,
    warranty_describe_fault: FAULT,
    warranty_arrange_handover: { handover: "ship" },
  })) {
    await expectToolsWithinBudgets(agent);
    await agent.call(name, input);
  }
  await checkTools(agent);

  await signIn(page);
  await agent.call("open_ticket", { reference: DEMO.reference });
  await checkTools(agent);
});

test("every page passes axe and fits a phone @once", async ({ page, agent }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const check = async () => {
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(360);
  };

  await page.goto("/");
  await agent.call("check_ticket_status", DEMO);
  await agent.call("reply_to_ticket", { message: "x".repeat(2001) });
  await agent.start("create_support_request", newRequest());
  await reviewButton(page, "approve").waitFor();
  await check();

  for (const path of [
    "/help?query=brakes",
    "/help/fix-a-flat-tire",
    `/tickets/${DEMO.reference}`,
    "/staff",
    "/warranty",
  ]) {
    await page.goto(path);
    await check();
  }
  await agent.call("warranty_describe_bike", BIKE);
  await agent.call("warranty_describe_fault", { parts: ["fork"] });
  await check();

  await signIn(page);
  await agent.call("open_ticket", { reference: DEMO.reference });
  await check();
});

test("the icon stays in the page when a link is followed @once", ({ page }) => expectIconKept(page, "/help"));

test("the front page has every tool at load, ten times in ten @once", ({ page }) =>
  expectToolsAtLoad(page, "/"));
