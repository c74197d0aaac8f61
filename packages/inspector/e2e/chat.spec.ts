import { expectAccessible } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { KEY } from "./chatter.ts";
import { calls, says } from "./mock-model.ts";
import { test } from "./site.ts";

test("the chat loads and stores nothing until its tab is opened, and then breaks no policy @once", async ({
  page,
  open,
  press,
  chat,
}) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", ({ blockedURI }) => window.violations.push(blockedURI));
  });
  await open({ steps: [{ functionName: "cart" }] });
  await press("Play");
  await expect(chat.status).toContainText("Passed");
  expect(loaded.join()).not.toContain("/chat-");
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, window.name]))).not.toMatch(/chat|pad/);

  await press("Chat");
  await chat.setModel();
  await chat.send("What is in my cart?", calls("cart"), says("Nothing."));
  await expect(chat.log).toContainText("Nothing.");
  expect(loaded.join()).toContain("/chat-");
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test("a chat that cannot be loaded says so, and the rest works @once", async ({
  page,
  open,
  press,
  panel,
  problems,
}) => {
  problems.allow(/chat-/);
  await page.route("**/chat-*", (route) => route.abort());
  await open();
  await press("Chat");
  await expect(panel).toContainText("The chat could not be loaded. Reload the page");
  await press("Tools");
  await expect(panel).toContainText("echo");
});

for (const [provider, path] of [
  ["OpenAI-compatible", "/v1/chat/completions"],
  ["Anthropic", "/v1/messages"],
  ["Gemini", "/v1/models/m:streamGenerateContent?alt=sse"],
]) {
  test(`${provider}: a request becomes a call, which is logged as the agent's`, async ({
    page,
    chat,
    model,
  }) => {
    await chat.open();
    await chat.setModel({ provider });
    await chat.send("Echo hello.", calls("echo", { text: "hello" }), says("It is echoed."));
    await chat.answer("echo");
    await expect(chat.status).toHaveText("Agent: finished");
    await expect(page.locator("output")).toContainText("Echoed hello");
    await expect(chat.panel).toContainText("1 call, 200 tokens in, 14 out");
    expect(model.requests).toMatchObject([
      { path, key: KEY, tools: expect.arrayContaining(["echo", "search"]) },
      { path, key: KEY, results: [expect.stringContaining("hello")] },
    ]);
    await chat.press(/^Log/);
    await expect(chat.panel.getByRole("article")).toHaveText([/echo[^]*by the chat's agent/]);
  });
}

test("a reply streams in as text, Stop cuts it off, and New chat forgets it", async ({ chat, model }) => {
  await chat.open();
  await chat.setModel();
  const half = "<img src=x onerror=alert(1)>\u202E";
  await chat.send("Say <b>this</b>.", {
    text: half + "z".repeat(half.length),
    heldUntil: new Promise(() => {}),
  });
  await expect(chat.log).toHaveText("Say <b>this</b>. <img src=x onerror=alert(1)>\\u{202E}");
  await expect(chat.log.locator("img, b")).toHaveCount(0);
  await chat.press("Stop");
  await expect(chat.status).toHaveText("Agent: stopped");
  await expect.poll(() => model.requests[0].isClosed).toBe(true);

  await chat.press("New chat");
  await expect(chat.box).toBeFocused();
  await chat.send("Hello.", says("Hello to you."));
  await expect(chat.log).toHaveText("Hello. Hello to you.");
  expect(JSON.stringify(model.requests[1].body)).not.toContain("<b>");
});

test("a site's dialog is the person's alone, and Stop closes it", async ({ page, chat }) => {
  await chat.open();
  await chat.setModel();
  await chat.send("Buy it.", calls("buy"));
  await chat.answer("buy");
  await expect(chat.status).toHaveText("Your turn: answer in the dialog");
  await chat.press("Stop");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(chat.call("buy")).toContainText("Stopped");
  await expect(page.locator("output")).not.toContainText("Bought");

  await chat.send("Do buy it.", calls("buy"), says("Done."));
  await chat.answer("buy");
  await dialogButton(page, "approve").click();
  await expect(chat.status).toHaveText("Agent: finished");
  await expect(page.locator("output")).toHaveText("At / Bought");
});

test("by keyboard, no stray key answers the agent's question @once", async ({ page, chat, model }) => {
  await chat.open();
  await chat.setModel();
  const echo = (text) => calls("echo", { text });
  await chat.send("Echo three words.", echo("one"), echo("two"), says("Done."));
  for (const [text, tabs] of [
    ["one", 3],
    ["two", 2],
  ]) {
    await expect(chat.question("echo")).toContainText(`text: "${text}"`);
    await expect(chat.question("echo")).toBeFocused();
    for (const key of ["Enter", "Space", ...Array(tabs).fill("Tab")]) await page.keyboard.press(key);
    await expect(chat.button(text === "one" ? "Allow" : "Don't allow")).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expect(chat.status).toHaveText("Agent: finished");
  await expect(chat.box).toBeFocused();
  await expect(page.locator("output")).toHaveText("At / Echoed one");
  await expect(chat.call("echo").last()).toContainText("Stopped by “Ask first”.");
  expect(model.requests[2].results[1]).toContain("The person declined");
  await expectAccessible(page);
});

test("it follows the tools as they change", async ({ page, chat, model }) => {
  await chat.open();
  await chat.setModel();
  await chat.send("Show my account.", calls("echo", { text: "Sign in" }), calls("account"), says("Here."));
  await expect(chat.question("echo")).toBeVisible();
  await page.getByRole("button", { name: "Sign in" }).click();
  await chat.answer("echo");
  await chat.answer("account");
  await expect(chat.call("account")).toContainText("Returned");
  expect(model.requests.slice(0, 2).map(({ tools }) => tools.includes("account"))).toEqual([false, true]);
});

test("the chat and a journey take turns @once", async ({ page, open, chat, model }) => {
  await open({ steps: [{ functionName: "account", byHand: "Sign in." }] });
  await chat.press("Chat");
  await chat.setModel();
  await chat.press("Journeys");
  await chat.press("Play");
  await chat.press("Chat");
  await chat.send("Echo.", calls("echo", { text: "hi" }));
  await expect(chat.button("Send")).toBeDisabled();
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(chat.button("Send")).toBeEnabled();
  expect(model.requests).toEqual([]);

  await chat.press("Send");
  await chat.press("Journeys");
  await expect(chat.question("echo")).toBeVisible();
  await expect(chat.panel).toContainText("The chat is at work.");
  await expect(chat.button("Play")).toBeHidden();
  await chat.press("Stop");
  await expect(chat.button("Play")).toBeVisible();
});

test("on a phone the question, the dialog and Stop are all within reach @once", async ({ page, chat }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await chat.open();
  await chat.setModel();
  await chat.send("Buy it.", calls("buy", { note: "word ".repeat(200) }));
  await expect(chat.button("Allow")).toBeInViewport({ ratio: 1 });
  await chat.answer("buy");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(chat.button("Stop")).toBeInViewport({ ratio: 1 });
  await chat.press("Stop");
  await expect(chat.button("New chat")).toBeInViewport();
});
