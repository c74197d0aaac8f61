import { expectAccessible } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { test } from "./site.ts";

const echo = (text, rest) => ({ functionName: "echo", arguments: { text }, ...rest });

test("step, pause and restart, with the person deciding at the dialog", async ({
  page,
  panel,
  open,
  press,
}) => {
  const status = panel.getByRole("status");
  const output = page.locator("output");
  await open({ steps: [echo("one"), { functionName: "buy" }, echo("two")] });
  await expect(panel).toContainText("The agent is scripted");
  await press("Step");
  await expect(status).toHaveText("Script paused at step 2 of 3");

  await press("Play");
  await dialogButton(page, "decline").click();
  await expect(panel).toContainText("You declined. Play makes the call again.");
  await expect(panel.getByRole("button", { name: "Play" })).toBeFocused();

  await press("Play");
  await expect(status).toContainText("expects you to approve in the dialog");
  await press("Pause");
  await expect(output).not.toContainText("Bought");
  await dialogButton(page, "approve").click();
  await expect(status).toHaveText("Script paused at step 3 of 3");
  await expect(output).toHaveText("At / Echoed one Bought");

  await press("Restart");
  await press("Play");
  await expect(page.getByRole("dialog")).toBeVisible();
  await press("Restart");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(status).toHaveText("Scripted agent: ready");
  await expect(output).toHaveText("At / Echoed one Bought Echoed one");
});

test("a journey carries on across page loads, and Back finds the same place", async ({
  page,
  panel,
  open,
  press,
}) => {
  const search = { functionName: "search", arguments: { q: { $from: "echo.input.text" } }, result: null };
  await open({ start: "/start", steps: [echo("bells", { shows: "At /start" }), search, echo("after")] });
  await press("Play");
  await expect(panel.getByRole("status")).toContainText("Passed");
  await expect(page.locator("output")).toHaveText("At /found bells Echoed after");

  await page.goBack({ waitUntil: "commit" });
  await expect(page).toHaveURL(/\/(start)?$/);
  await expect(panel.getByRole("status")).toContainText("Passed");
  await press(/^Log/);
  await expect(panel.getByRole("article")).toHaveCount(3);
});

test("a call that is lost with its page is never made again", async ({ page, panel, open, press }) => {
  await open({ steps: [{ functionName: "leave", result: { ok: true } }] });
  await press("Play");
  await expect(panel).toContainText("The page was left before the result arrived");
  expect(await page.evaluate(() => sessionStorage.leaves)).toBe("1");
});

test("it waits for what the person must do by hand, and skips a missing optional tool @once", async ({
  page,
  panel,
  open,
  press,
}) => {
  await open({
    steps: [
      { functionName: "absent", optional: true },
      { functionName: "account", byHand: "Sign in." },
    ],
  });
  await press("Play");
  await expect(panel.getByRole("status")).toHaveText("Your turn: Sign in.");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(panel.getByRole("listitem")).toHaveText([/Skipped/, /Returned/]);
});

const FAULTS = {
  "The tool refused: No such thing.": { functionName: "refuse" },
  'result.input.text should be "b" but is "a".': echo("a", { result: { input: { text: "b" } } }),
  "No earlier result has echo.id.": echo({ $from: "echo.id" }),
  "The page does not show “No such thing”.": {
    functionName: "refuse",
    result: { ok: false },
    shows: "No such thing",
  },
  "This page has no tool named absent.": { functionName: "absent" },
};

for (const [message, step] of Object.entries(FAULTS)) {
  test(`a journey fails with: ${message} @once`, async ({ page, panel, open, press }) => {
    await page.clock.install();
    await open({ steps: [step, echo("too far")] });
    await press("Play");
    await expect(async () => {
      await page.clock.fastForward(20_000);
      expect(await panel.getByRole("status").innerText()).toBe("Failed at step 1 of 2");
    }).toPass({ intervals: [20] });
    await expect(panel.locator("[aria-current=step]")).toContainText(message);
    await expect(page.locator("output")).not.toContainText("too far");
  });
}

test("a broken file is named with the place, and the tools still work @once", async ({
  panel,
  open,
  press,
}) => {
  await open({ file: '\uFEFF[\r\n  { "name": "a" "messages": [] }\r\n]' });
  await expect(panel).toContainText("/evals.json is not valid JSON at line 2, column 17: comma expected.");
  await press("Tools");
  await expect(panel).toContainText("echo");
});
