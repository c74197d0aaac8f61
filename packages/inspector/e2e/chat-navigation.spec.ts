import { leaveAndComeBack } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { KEY } from "./chatter.ts";
import { calls, says } from "./mock-model.ts";
import { test } from "./site.ts";

const saved = (page) => page.evaluate(() => JSON.parse(sessionStorage["webmcp-inspector:1"]).chat);

test("it carries on after a form navigates, with the key and the new page's late tools", async ({
  page,
  chat,
  model,
}) => {
  await chat.open();
  await page.evaluate(() => (window.name = "the-site's-own"));
  await chat.setModel();
  await chat.send("Find bells.", calls("search", { q: "bells" }), says("Here they are."));
  await chat.answer("search");
  await expect(chat.log).toContainText("Here they are.");
  await expect(page.locator("output")).toHaveText("At /found bells");
  expect(model.requests).toMatchObject([
    { key: KEY },
    { key: KEY, tools: expect.arrayContaining(["found"]) },
  ]);
  expect(await saved(page)).not.toHaveProperty("keyShare");

  await chat.press("Close inspector");
  expect(await page.evaluate(() => [window.name, sessionStorage.length])).toEqual(["the-site's-own", 0]);
});

test("a call that is lost with its page is never made again", async ({ page, chat, model }) => {
  await chat.open();
  await chat.setModel();
  await chat.send("Leave.", calls("leave"), says("We have left."));
  await chat.answer("leave");
  await expect(chat.log).toContainText("We have left.");
  await expect(chat.call("leave")).toContainText("Page left");
  expect(await page.evaluate(() => sessionStorage.leaves)).toBe("1");
  expect(model.requests[1].results).toEqual([expect.stringContaining("It may have taken effect")]);
});

test("a reply that a reload cuts off is asked for again, and so is an open question", async ({
  page,
  chat,
  model,
}) => {
  await chat.open();
  await chat.setModel();
  await chat.send(
    "Echo.",
    { text: "Wait for it", heldUntil: new Promise(() => {}) },
    calls("echo", { text: "hi" }),
  );
  await expect(chat.log).toContainText("Wait");
  await page.reload();
  await expect(chat.question("echo")).toBeVisible();
  await expect(chat.log).not.toContainText("Wait");
  await page.reload();
  await chat.answer("echo");
  await expect(chat.status).toHaveText("Agent: finished");
  await expect(page.locator("output")).toHaveText("At / Echoed hi");
  expect(model.requests.map(({ key }) => key)).toEqual([KEY, KEY, KEY]);
});

test("after Back it waits to be told to carry on", async ({ page, chat, model }) => {
  await chat.open();
  await chat.setModel();
  await chat.send(
    "Find bells.",
    calls("search", { q: "bells" }),
    calls("echo", { text: "hi" }),
    says("Done."),
  );
  await leaveAndComeBack(page, async () => {
    await chat.answer("search");
    await expect(chat.question("echo")).toBeVisible();
  });
  await expect(chat.status).toHaveText("Agent: paused");
  await expect(chat.question("echo")).toBeHidden();
  await chat.press("Carry on");
  await chat.answer("echo");
  await expect(chat.log).toContainText("Done.");
  await expect(page.locator("output")).toHaveText("At / Echoed hi");
  expect(model.requests.map(({ key }) => key)).toEqual([KEY, KEY, KEY]);
});

test("a key that was forgotten on a later page does not come back with an earlier one @once", async ({
  page,
  chat,
}) => {
  await chat.open();
  await chat.setModel();
  await leaveAndComeBack(page, async () => {
    await page.goto("/other");
    await chat.press("Model");
    await chat.press("Forget the key");
  });
  await expect(chat.panel.getByLabel("Key")).toHaveAttribute("placeholder", "Optional");
  expect(await page.evaluate(() => window.name)).toBe("");
});

test("after a long absence it is paused, asks for the key again, and has kept the conversation @once", async ({
  page,
  chat,
  model,
}) => {
  await chat.open();
  await chat.setModel();
  await chat.send("Echo.", calls("echo", { text: "hi" }), says("Done."));
  await expect(chat.question("echo")).toBeVisible();
  await page.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + 60_000;
  });
  await page.goto("/later");
  await chat.press("Carry on");
  await expect(chat.panel.getByRole("alert")).toContainText("The key did not survive a page load.");
  await chat.press("Check the settings");
  await chat.panel.getByLabel("Key").fill(KEY);
  await chat.press("Done");
  await chat.press("Try again");
  await chat.answer("echo");
  await expect(chat.log).toHaveText(/Echo\.[^]*Returned[^]*Done\./);
  expect(model.requests).toHaveLength(2);
});

test("leaving for another origin stores no share of the key @once", async ({ page, chat, baseURL }) => {
  await chat.open();
  await chat.setModel();
  // This address is the site's own, but runs no inspector, so it shows what is in storage between two pages.
  await page.goto("/page.js");
  const { keyShare } = await saved(page);
  expect(keyShare.bytes).toHaveLength(KEY.length);
  expect(Buffer.from(keyShare.bytes).toString()).not.toContain("invented");

  await page.goto("/");
  await expect(chat.box).toBeVisible();
  await page.goto(baseURL.replace("127.0.0.1", "localhost"));
  await page.goto("/page.js");
  expect(await saved(page)).not.toHaveProperty("keyShare");
});

test("another visit gets neither the conversation nor the key @once", async ({ page, chat, model }) => {
  await chat.open("/?visit=first");
  await chat.setModel();
  await chat.send("My secret.", says("Noted."));
  await expect(chat.log).toContainText("Noted.");
  await page.goto("/?visit=second");
  await chat.press("Chat");
  await expect(chat.panel).toContainText("No model is set.");
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, window.name]))).not.toMatch(
    /secret|keyShare|pad/,
  );
  expect(model.requests).toHaveLength(1);
});

test("with remember: false it writes nothing, even to the window's name @once", async ({ page, chat }) => {
  const written = () => page.evaluate(() => [window.name, sessionStorage.length]);
  await chat.open("/?forget");
  await chat.setModel();
  await chat.send("Hello.", says("Hello to you."));
  await expect(chat.log).toContainText("Hello to you.");
  expect(await written()).toEqual(["", 0]);
  await page.reload();
  expect(await written()).toEqual(["", 0]);
});
