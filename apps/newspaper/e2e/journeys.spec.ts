import { test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { Presenter, testJourneys } from "@webmcp-reference/site-checks/journeys";

testJourneys(new URL("../evals.json", import.meta.url));

test("Undo brings back the paper that a journey cleared @once", async ({ page, agent }) => {
  await page.goto("/");
  await agent.call("add_headline", { title: "My own news" });
  const presenter = new Presenter(page);
  await presenter.choose("Be refused, then recover");
  await presenter.stepTo(0);
  await expect(page.getByRole("main")).not.toContainText("My own news");
  await agent.call("undo");
  await expect(page.getByRole("main")).toContainText("My own news");
});

test("an unknown address, however deep, gets the not-found page with its styles @once", async ({
  page,
  problems,
}) => {
  problems.allow(/404/);
  for (const path of ["/nothing", "/no/such/page"]) {
    expect((await page.goto(path)).status()).toBe(404);
    await expect(page.getByRole("heading", { name: "No Such Page" })).toHaveCSS("font-family", /Playfair/);
  }
  await page.getByRole("link", { name: "Go to the front page" }).click();
  await expect(page.getByText("Presses Stand Ready for First Story")).toBeVisible();
});
