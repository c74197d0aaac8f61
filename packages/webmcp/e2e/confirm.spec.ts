import { dialogButton, expect, leaveAndComeBack } from "@webmcp-reference/site-checks";
import { test, toolsGetNoSignal } from "./fixture.ts";

async function ask(page, agent) {
  await page.goto("/");
  await agent.call("add", { quantity: 3 });
  const call = await agent.start("order");
  await expect(dialogButton(page, "decline")).toBeFocused();
  return call;
}

async function expectNothingOrdered(page, code) {
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(page.locator("output")).toHaveText("3");
  expect(await page.evaluate(() => window.settled)).toEqual([code]);
}

for (const key of ["Enter", "Escape"]) {
  test(`${key} declines`, async ({ page, agent }) => {
    const call = await ask(page, agent);
    await expect(page.getByRole("dialog", { name: "Order?" }).getByRole("term")).toHaveText("<b>Items</b>");
    await page.keyboard.press(key);
    expect(await call.result).toMatchObject({ ok: false, code: "declined" });
    await expectNothingOrdered(page, "declined");
  });
}

test("the caller's abort withdraws the question", async ({ page, agent, browser }) => {
  test.skip(toolsGetNoSignal(browser), "This version does not tell the tool");
  const call = await ask(page, agent);
  await call.abort();
  await expect(call.result).rejects.toThrow(/abort/i);
  await expectNothingOrdered(page, "cancelled");
});

test("it expires after two minutes", async ({ page, agent }) => {
  await page.clock.install();
  const call = await ask(page, agent);
  await page.clock.fastForward("01:30");
  await expect(page.locator("dialog")).toBeVisible();
  await page.clock.fastForward("00:30");
  expect(await call.result).toMatchObject({
    code: "cancelled",
    error: expect.stringContaining("two minutes"),
  });
  await expectNothingOrdered(page, "cancelled");
});

test("a question does not come back from the back/forward cache", async ({ page, agent, origin }) => {
  await ask(page, agent);
  await leaveAndComeBack(page, () => page.goto(origin.replace("localhost", "127.0.0.1")));
  await expectNothingOrdered(page, "cancelled");
  expect(await agent.call("add", { quantity: 1 })).toEqual({ ok: true, before: 3 });
});

test("a tool that stops being offered takes its question with it", async ({ page, agent }) => {
  const call = await ask(page, agent);
  await page.evaluate(() => window.setCount(0));
  expect(await call.result).toMatchObject({ code: "cancelled" });
  await expect(page.locator("dialog")).toHaveCount(0);
});

test("a second question is refused while the first is open", async ({ page, agent }) => {
  const first = await ask(page, agent);
  expect(await agent.call("order")).toMatchObject({ code: "conflict" });
  await dialogButton(page, "approve").click();
  expect(await first.result).toEqual({ ok: true, ordered: 3 });
});
