import { expectAccessible } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { port, test } from "./site.ts";

test("closed, it is one button, and has loaded and stored nothing more @once", async ({
  page,
  panel,
  press,
}) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await page.goto("/");
  const opener = page.getByRole("button", { name: "Inspector" });
  await expect(opener).toBeVisible();
  expect(loaded.join()).not.toMatch(/create|evals/);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);

  await opener.press("Enter");
  await expect(panel.getByRole("button", { name: "Tools" })).toBeFocused();
  expect(loaded.join()).toMatch(/create/);
  await page.emulateMedia({ media: "print" });
  await expect(panel).toBeHidden();
  await expect(page.locator("html")).toHaveCSS("margin-right", "0px");
  await page.emulateMedia({ media: "screen" });

  await press("Close");
  await expect(opener).toBeFocused();
  await expect(page.locator("html")).toHaveCSS("margin-right", "0px");
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  await page.emulateMedia({ media: "print" });
  await expect(opener).toBeHidden();
});

test("the list follows the page and its frames", async ({ page, panel, open, press, runtime, baseURL }) => {
  await open();
  await expect(panel.locator("header")).toContainText(runtime, { ignoreCase: true });
  await expect(panel.getByRole("button", { name: "search" })).toContainText("form, autosubmit");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(panel.getByRole("list", { name: baseURL })).toContainText("account");

  const other = `http://localhost:${port}`;
  await page.evaluate((src) => {
    document.body.prepend(Object.assign(document.createElement("iframe"), { src, allow: "tools" }));
  }, `${other}/?parent=${baseURL}`);
  await expect(panel.getByRole("list", { name: other })).toContainText("cross-origin");
  await press("framed");
  await press(/^Call$/);
  await expect(panel.getByRole("group", { name: "result" })).toContainText(other);
  await expect(page.frameLocator("iframe").locator("output")).toContainText("At /");
  await expect(page.frameLocator("iframe").getByRole("button", { name: "Inspector" })).toHaveCount(0);

  await page.locator("iframe").evaluate((frame) => frame.remove());
  await expect(panel.getByRole("list", { name: other })).toHaveCount(0);
});

test("a form made from the schema sends typed values, and is kept across a page load", async ({
  page,
  panel,
  open,
  press,
}) => {
  await open();
  await press("echo");
  await expect(panel.getByRole("link")).toHaveAttribute("href", /\/guide\/#echo$/);
  await panel.getByLabel("text required").fill("مریم");
  await panel.getByLabel("count").fill(" 3 ");
  await panel.getByLabel("size").selectOption({ label: "2" });
  await panel.getByLabel("gift").selectOption({ label: "false" });
  await panel.getByLabel("blue").check();
  await panel.getByLabel("extra").fill('{"a":');
  await press(/^Call$/);
  await expect(panel.getByRole("alert")).toContainText("extra is not valid JSON at line 1, column 6");
  await panel.getByLabel("extra").fill('{"a":1}');

  await page.goto("/other");
  await press(/^Call$/);
  await expect(page.locator("output")).toContainText("Echoed مریم");
  const result = await panel.getByRole("group", { name: "result" }).textContent();
  const sent = { text: "مریم", count: 3, size: 2, gift: false, tags: ["blue"], extra: { a: 1 } };
  expect(JSON.parse(result.split("input: ")[1])).toEqual(sent);

  await press("Edit as JSON");
  await panel.getByLabel("Input as JSON").fill('{"text":"raw"}');
  await press(/^Call$/);
  await press(/^Log/);
  await expect(panel.getByRole("article")).toHaveText([/raw/, /Returned\s+[\d,]+ ms[^]*مریم/]);
});

test("an untrusted result is marked and stays text, and budgets are checked @once", async ({
  page,
  panel,
  open,
  press,
}) => {
  await open();
  await press(/reviews\s+read-only\s*untrusted content\s*over budget/);
  await expect(panel).toContainText("The description has 501 characters; the budget is 500.");
  await press(/^Call$/);
  await expect(panel.locator(".untrusted")).toContainText("<img src=x onerror=alert(1)>\\u{202E}");
  await expect(panel.locator("img")).toHaveCount(0);
  await expect(panel).toContainText(/The result has 1,5\d\d characters/);
  await expectAccessible(page);
});

test("another agent's call is logged as such", async ({ panel, open, press, agent }) => {
  await open();
  await expect(panel).toContainText("echo");
  await agent.call("refuse");
  await press(/^Log/);
  await expect(panel.getByRole("article")).toHaveText([/refuse[^]*by another agent/]);
});

for (const [name, viewport] of Object.entries({
  wide: { width: 1280, height: 720 },
  phone: { width: 360, height: 640 },
})) {
  test(`${name}: it covers neither page nor dialog, and can cancel beside a dialog @once`, async ({
    page,
    panel,
    open,
    press,
  }) => {
    const expectClearOf = async (other) => {
      const [own, box] = [await panel.boundingBox(), await other.boundingBox()];
      expect(Math.min(box.x + box.width - own.x, box.y + box.height - own.y)).toBeLessThanOrEqual(1);
      expect(Math.min(box.x, box.y)).toBeGreaterThanOrEqual(0);
    };
    await page.setViewportSize(viewport);
    await open();
    await press("buy");
    await page.evaluate(() => scrollTo(0, 1e6));
    await expectClearOf(page.locator("#last"));

    await press(/^Call$/);
    await expect(panel.getByRole("status")).toHaveText("Your turn: answer in the dialog");
    await expect(page.locator("dialog > form button[value=decline]")).toBeFocused();
    await expectClearOf(page.getByRole("dialog"));
    await press("Cancel");
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(panel.getByRole("article")).toContainText("Cancelled");
    await expect(page.locator("output")).not.toContainText("Bought");
  });
}

test("with remember: false it writes to no storage @once", async ({ page, panel, open, press }) => {
  await open({ path: "/?forget", steps: [{ functionName: "echo" }], start: "/other" });
  await press("Play");
  await expect(panel.getByRole("status")).toContainText("Passed");
  expect(
    await page.evaluate(() => sessionStorage.length + localStorage.length + document.cookie.length),
  ).toBe(0);
  await page.reload();
  await expect(page.getByRole("button", { name: "Inspector", exact: true })).toBeVisible();
});

test("it says so when the page has no WebMCP", async ({ panel, open, runtime }) => {
  await open({ path: "/?bare" });
  await expect(panel).toContainText(runtime === "native" ? "echo" : "This page has no WebMCP");
});

test("every tool shows its description and schema before it is opened @once", async ({
  panel,
  open,
  press,
}) => {
  await open();
  const echo = panel.getByRole("listitem").filter({ hasText: "The tool echo." });
  await expect(echo).toContainText('{ text: string, count?: integer, size?: "S" | 2, gift?: true | false,');
  await press("echo");
  await echo.getByText("JSON Schema").click();
  expect(JSON.parse(await echo.locator("details pre").innerText())).toMatchObject({ required: ["text"] });
});

test("JSON is kept on the way back to the form @once", async ({ panel, open, press }) => {
  await open();
  await press("echo");
  await press("Edit as JSON");
  const json = panel.getByLabel("Input as JSON");
  for (const [typed, problem] of [
    ['{"text": "bell", "size": "XL"}', "The form cannot hold this size."],
    ['{"text": "bell"', "The input is not valid JSON"],
  ]) {
    await json.fill(typed);
    await press("Back to the form");
    await expect(panel.getByRole("alert")).toContainText(problem);
    await expect(json).toHaveValue(typed);
  }
  await json.fill('{"text": "bell", "count": 3, "size": 2, "tags": ["blue"]}');
  await press("Back to the form");
  await expect(panel.locator("[name=text]")).toHaveValue("bell");
  await expect(panel.locator("[name=count]")).toHaveValue("3");
  await expect(panel.locator("[name=size]")).toHaveValue("2");
  await expect(panel.getByRole("checkbox", { name: "blue" })).toBeChecked();
});
