import { expectAccessible, leaveAndComeBack } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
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

for (const [width, height, count] of [
  [1280, 720, 30],
  [375, 600, 30],
  [375, 600, 8],
  [568, 320, 30],
]) {
  test(`with ${count} rows at ${width} by ${height}, the total and the warning are in view with approve @once`, async ({
    bench,
  }) => {
    await bench.setViewportSize({ width, height });
    await bench.evaluate((length) => {
      const rows = Array.from({ length }, (_, index) => ({
        label: `1 × A jacket with a long name, ${index}`,
        value: "$10.00",
      }));
      rows.splice(-2, 0, { label: "Total", value: "$300.00", emphasis: true });
      const notice =
        "The discount code SUMMER25 did not work and is not in this total. This cannot be undone.";
      void confirm({ title: "Place this order?", rows, notice, approveLabel: "Order for $300.00" });
    }, count);
    const isUncovered = (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const x = (left + right) / 2;
      return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x, y)));
    };
    for (const row of [bench.getByRole("term").first(), bench.getByText(`name, ${count - 1}`)]) {
      await row.scrollIntoViewIfNeeded();
      for (const part of [
        bench.getByText("$300.00", { exact: true }),
        bench.getByText("SUMMER25"),
        dialogButton(bench, "approve"),
      ]) {
        expect(await part.evaluate(isUncovered), await part.innerText()).toBe(true);
      }
    }
    await expectAccessible(bench);
  });
}
