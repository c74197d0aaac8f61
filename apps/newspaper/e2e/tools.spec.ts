import { test } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { headline, many, story, task } from "./sample.ts";

test.beforeEach(({ page }) => page.goto("/"));

test("each call is on the page by the time it resolves", async ({ page, agent }) => {
  await page.clock.setFixedTime("2027-03-03T09:00:00");
  const shown = () => page.locator("body").innerText();

  expect(await agent.call("set_date", { date: "next Tuesday" })).toEqual({
    ok: true,
    date: "2027-03-09",
    said: "Tuesday, March 9, 2027",
  });
  expect(await shown()).toContain("TUESDAY, MARCH 9, 2027");

  const added = await agent.call("add_story", {
    title: " Café  opens ",
    body: "One.\r\n\r\nTwo.",
    url: null,
    source: "",
  });
  expect(added).toEqual({ ok: true, item: { id: 1, kind: "story", title: "Café opens" } });
  expect(await page.locator("article .copy p").allInnerTexts()).toEqual(["One.", "Two."]);

  await agent.call("add_headline", { title: "Rain due", url: "HTTPS://Example.com/a b" });
  await expect(page.getByRole("link", { name: "Rain due" })).toHaveAttribute(
    "href",
    "https://example.com/a%20b",
  );

  await agent.call("add_task", { text: "Buy milk", due: "3pm" });
  expect(await shown()).toContain("Due Wednesday, March 3, 2027 at 3:00 PM");

  await agent.call("edit_item", { item: "BUY MILK", done: "true", clear: ["due"] });
  expect(await page.getByRole("checkbox", { name: "Buy milk" }).isChecked()).toBe(true);
  expect(await shown()).not.toContain("Due ");

  await agent.call("remove_item", { item: "cafe" });
  expect(await shown()).not.toContain("Café opens");
  expect(await agent.call("undo")).toEqual({ ok: true, undone: "Removed story No. 1" });
  expect(await shown()).toContain("Café opens");
});

test("names in any script and markup stay as they were written", async ({ page, agent }) => {
  const titles = [
    "José O'Brien-Núñez",
    "김민수",
    "مریم",
    "👩‍👩‍👧",
    "<img src=x onerror=alert(1)>",
    "</script>",
    "=1+1",
  ];
  await agent.sequence(...titles.map((title) => ({ name: "add_headline", input: { title } })));
  await expect(page.locator("article :is(h2, h3)")).toHaveText(titles);
  await expect(page.locator("main img")).toHaveCount(0);
  expect((await agent.call("read_paper")).items.map((item) => item.title)).toEqual(titles);
});

test("bad links, dates and sizes are refused with the cause", async ({ page, agent }) => {
  for (const [name, input, cause] of [
    ["add_headline", { title: "A", url: " JaVaScRiPt:alert(1)" }, /^url must be a full http/],
    ["add_headline", { title: "A", url: "data:text/html,x" }, /^url must be/],
    ["add_story", { title: "A", body: "B", url: "https://user:pw@host/" }, /^url .* password/],
    ["add_story", { title: "A", body: "x".repeat(5_000_000) }, /^body .* 6000 characters/],
    ["add_headline", { titel: "A" }, /title, url, summary, source/],
    ["set_date", { date: "03/04/2027" }, /March 4, 2027 or April 3, 2027/],
    ["set_date", { date: "30 February" }, /does not have that day/],
    ["add_task", { text: "A", due: "1999-05-05" }, /^due .* year/],
    ["add_task", { text: "A", due: "25:99" }, /^due /],
  ]) {
    expect(await agent.call(name, input)).toMatchObject({
      code: "invalid_input",
      error: expect.stringMatching(cause),
    });
  }
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("an ambiguous item gives the choices, and a missing one near matches", async ({ page, agent }) => {
  await agent.sequence(
    ...["Night trains return", "Night market opens"].map((title) => ({
      name: "add_headline",
      input: { title },
    })),
  );
  expect(await agent.call("remove_item", { item: "night" })).toMatchObject({
    ok: false,
    choices: [{ id: 1 }, { id: 2 }],
  });
  expect(await agent.call("remove_item", { item: "day trains" })).toMatchObject({
    code: "not_found",
    nearMatches: [{ id: 1 }],
  });
  await expect(page.locator("article")).toHaveCount(2);
  expect(await agent.call("remove_item", { item: 2 })).toMatchObject({
    ok: true,
    item: { title: "Night market opens" },
  });
});

test("clear_paper clears only what the person approved", async ({ page, agent }) => {
  await agent.sequence(story(1), ...many(2, task));

  const declined = await agent.start("clear_paper");
  await expect(page.getByRole("dialog")).toContainText(/Stories1Headlines0Tasks2/);
  await dialogButton(page, "decline").click();
  expect(await declined.result).toMatchObject({ code: "declined" });

  const overtaken = await agent.start("clear_paper");
  await expect(page.getByRole("dialog")).toBeVisible();
  await agent.sequence(headline(0));
  await dialogButton(page, "approve").click();
  expect(await overtaken.result).toMatchObject({ code: "conflict" });
  await expect(page.locator("article")).toHaveCount(2);

  const approved = await agent.start("clear_paper");
  await dialogButton(page, "approve").click();
  expect(await approved.result).toEqual({ ok: true, removed: 4 });
  expect(await page.locator("article").count()).toBe(0);
});

test("the paper holds 100 items, and read_paper pages through them all", async ({ page, agent }) => {
  const replies = await agent.sequence(...many(101, headline));
  expect(replies.at(-1)).toMatchObject({ code: "conflict", error: expect.stringContaining("100 items") });
  await expect(page.locator("article")).toHaveCount(100);

  const { pages } = await agent.call("read_paper");
  const read = await agent.sequence(
    ...many(pages, (index) => ({ name: "read_paper", input: { page: String(index + 1) } })),
  );
  expect(read.flatMap(({ items }) => items.map(({ id }) => id))).toEqual(many(100, (index) => index + 1));
});

test("a tool sees a person's edit without registering again", async ({ page, agent }) => {
  await agent.sequence(task(0));
  const changes = await page.evaluateHandle(() => {
    const seen = [];
    document.modelContext.addEventListener("toolchange", () => seen.push(1));
    return seen;
  });
  await page.getByRole("checkbox").check();
  expect(await agent.call("read_paper")).toMatchObject({ items: [{ done: true }] });
  expect(await changes.jsonValue()).toEqual([]);
});
