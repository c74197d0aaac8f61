import { expect } from "@webmcp-reference/testing";
import { test } from "./site.ts";

const add = (item) => ({ functionName: "add", arguments: { item } });
const holds = (items) => [{ functionName: "cart", result: { items } }];
const repeatable = { start: "/", setUp: "Empties the cart.", endsWith: holds([{ item: "jacket" }]) };

test("a journey sets up its own state, and says so first @once", async ({ page, panel, open, press }) => {
  await open({ ...repeatable, steps: [add("jacket")] });
  await page.evaluate(() => (sessionStorage.cart = '[{"item":"jacket"}]'));
  await expect(panel).toContainText("Set-up: Empties the cart.");
  await press("Play");
  await expect(panel.getByRole("status")).toHaveText("Passed: 2 of 2 steps went as scripted");
  await expect(panel.getByRole("listitem").last()).toContainText("End check");
});

for (const [fault, endsWith] of Object.entries({
  "result.items should have 1 items but has 2.": repeatable.endsWith,
  'result.items should be {"$none":{"item":"jacket"}}': holds({ $none: { item: "jacket" } }),
})) {
  test(`a journey that ends with two jackets fails: ${fault} @once`, async ({ panel, open, press }) => {
    await open({ ...repeatable, endsWith, steps: [add("jacket"), add("jacket")] });
    await press("Play");
    await expect(panel.getByRole("status")).toHaveText("Failed at step 3 of 3");
    await expect(panel).toContainText(fault);
  });
}

test("a set-up that fails stops the journey before any call @once", async ({ page, panel, open, press }) => {
  await open({ ...repeatable, steps: [add("jacket")] });
  await page.evaluate(() => (sessionStorage.broken = "yes"));
  await press("Play");
  await expect(panel).toContainText("The site could not be set up. No database.");
  expect(await page.evaluate(() => sessionStorage.cart)).toBeUndefined();
});

test("a journey that was left at its dialog is ready again on the way back", async ({
  page,
  panel,
  open,
  press,
}) => {
  await open({ ...repeatable, steps: [add("jacket"), { functionName: "buy" }] });
  for (const comeBack of [() => page.goBack({ waitUntil: "commit" }), () => page.goto("/")]) {
    await press("Play");
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.goto("about:blank");
    await comeBack();
    await expect(panel.getByRole("status")).toHaveText("Scripted agent: ready");
  }
});
