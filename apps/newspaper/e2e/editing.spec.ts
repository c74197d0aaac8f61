import { test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { headline, many, story, task } from "./sample.ts";

test.beforeEach(async ({ page, agent }) => {
  await page.goto("/");
  await agent.waitFor("undo");
});

const button = (page, name) => page.getByRole("button", { name });
const printed = (page) =>
  page.locator("article").evaluateAll((all) => all.map(({ id }) => Number(id.slice(5))));

test("a draft outlasts Escape and Close, until it is saved or discarded @once", async ({ page }) => {
  await button(page, "Add story").click();
  await page.getByLabel("Title").fill("Half a thought");
  await page.getByLabel("Body").fill("One.\n\nTwo.");
  await page.keyboard.press("Escape");
  await button(page, "Add headline").click();
  await expect(page.getByLabel("Title")).toBeEmpty();
  await button(page, "Close").click();

  await button(page, "Add story").click();
  await expect(page.getByLabel("Body")).toHaveValue("One.\n\nTwo.");
  await button(page, "Save").click();
  await expect(page.locator("article")).toContainText("Half a thought");
  await button(page, "Add story").click();
  await expect(page.getByLabel("Title")).toBeEmpty();
  await page.keyboard.press("Escape");

  await button(page, "Edit Half").click();
  await page.getByLabel("Title").fill("A whole thought");
  await button(page, "Close").click();
  await button(page, "Edit Half").click();
  await expect(page.getByLabel("Title")).toHaveValue("A whole thought");
  await expect(page.getByRole("dialog")).toContainText("not saved yet");
  await button(page, "Discard").click();
  await button(page, "Edit Half").click();
  await expect(page.getByLabel("Title")).toHaveValue("Half a thought");
});

for (const width of [375, 1280]) {
  test(`at ${width} px a double-click removes one item, with Undo in view and the focus kept @once`, async ({
    page,
    agent,
  }) => {
    await page.setViewportSize({ width, height: 600 });
    const alike = { name: "add_headline", input: { title: "Rain due" } };
    await agent.sequence(story(0), ...many(24, () => alike));
    await page.locator("#item-9").getByRole("button", { name: "Remove" }).dblclick({ delay: 50 });
    await expect(page.locator("article")).toHaveCount(24);
    await expect(page.locator("#item-10")).toBeFocused();
    await expect(button(page, "Undo")).toBeInViewport();
    await button(page, "Undo").click();
    await expect(page.locator("#item-9")).toBeVisible();
  });
}

test("a double-click on Save adds one task @once", async ({ page }) => {
  await button(page, "Add task").click();
  await page.getByRole("textbox", { name: "Task" }).fill("Call Ada");
  await page.getByLabel("Due").fill("tomorrow");
  await button(page, "Save").dblclick();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.locator("main label")).toHaveText(["Call Ada"]);
});

test("the focus follows a task that an edit moves down the agenda @once", async ({ page, agent }) => {
  await agent.sequence(...many(5, task), story(1));
  await page.locator("#item-1").getByRole("button", { name: "Edit" }).press("Enter");
  await page.getByLabel("Due").fill("in 3 weeks");
  await page.keyboard.press("Enter");
  await expect(page.locator("section", { hasText: "Continued" }).locator("#item-1")).toBeFocused();
});

test("a refusal names the field by its label, and goes to it @once", async ({ page, agent }) => {
  const alert = page.getByRole("dialog").getByRole("alert");
  await button(page, "Add task").click();
  await button(page, "Save").click();
  await expect(alert).toHaveText(/^Task is required/);
  await page.getByRole("textbox", { name: "Task" }).fill("Call Ada");
  await page.getByLabel("Due").fill("Feb 16 10pm IST");
  await button(page, "Save").click();
  await expect(alert).toHaveText(/^Due has "IST", which is ambiguous.*India/);
  await expect(page.getByLabel("Due")).toBeFocused();
  await button(page, "Discard").click();

  await agent.sequence(headline(0));
  await button(page, "Edit Comet").click();
  await page.getByLabel("Link").fill("nope nope");
  await button(page, "Save").click();
  await expect(alert).toHaveText(/^Link must be/);
  await page.getByLabel("Link").fill("https://example.com/");
  await agent.call("remove_item", { item: "Comet" });
  await button(page, "Save").click();
  await expect(alert).toHaveText("This headline is not on the page.");
});

test("the top two stories swap, by tool and by keyboard", async ({ page, agent }) => {
  await agent.sequence(story(1), headline(0), story(2), story(3), task(0));
  const [, second] = (await agent.call("read_paper")).items;
  expect(await agent.call("move_item", { item: second.title, position: 1 })).toMatchObject({ position: 1 });
  expect(await printed(page)).toEqual([3, 1, 4, 2]);
  for (const input of [
    { item: "1", position: 4 },
    { item: "5", position: 1 },
  ])
    expect(await agent.call("move_item", input)).toMatchObject({ code: "invalid_input" });

  await button(page, `Move down ${second.title}`).focus();
  await page.keyboard.press("Enter");
  expect(await printed(page)).toEqual([1, 3, 4, 2]);
  await page.keyboard.press("Enter");
  expect(await printed(page)).toEqual([1, 4, 3, 2]);
  await expect(button(page, `Move down ${second.title}`)).toBeDisabled();
  await expect(button(page, `Move down ${second.title}`)).toBeFocused();
});

test("the masthead stays on one line, beside the open inspector too @once", async ({ page }) => {
  const lines = () =>
    page
      .getByRole("heading", { level: 1 })
      .evaluate((heading) => heading.clientHeight / parseFloat(getComputedStyle(heading).lineHeight));
  await button(page, "Inspector").click();
  await expect(page.getByRole("complementary", { name: "WebMCP inspector" })).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  for (const width of [320, 375, 768, 900, 1024, 1110, 1280, 1490, 1920]) {
    await page.setViewportSize({ width, height: 768 });
    expect(await lines(), `at ${width} px`).toBeCloseTo(1, 1);
  }
});
