import { test } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { Presenter, testJourneys } from "@webmcp-reference/site-checks/journeys";
import { countOrders } from "./medusa.ts";

testJourneys(new URL("../evals.json", import.meta.url), {
  stored: { count: countOrders, adds: { "Buy a rain jacket": 1 } },
});

test("a purchase that ends with two jackets fails @once", async ({ page, agent }) => {
  await page.goto("/");
  const presenter = new Presenter(page);
  await presenter.choose("Buy a rain jacket");
  await presenter.stepTo(3);
  await agent.call("add_to_cart", { product: "drizzle-rain-jacket", variant: "Blue / M" });
  await presenter.press("Play");
  await dialogButton(page, "approve").click();
  await expect(presenter.status).toHaveText("Failed at step 7 of 7");
  await expect(presenter.panel.locator("[aria-current=step]")).toContainText("2 × Drizzle Rain Jacket");
});
