// Each test asserts a client's fault, on a page that has none of our code. It fails once the client is mended.
import { expect } from "@playwright/test";
import newestPuppeteer from "puppeteer-core-newest";
import { devtoolsServer, openDevtoolsMcp } from "../src/adapters/chrome-devtools-mcp.ts";
import { openPlaywrightMcp } from "../src/adapters/playwright-mcp.ts";
import { openPlaywright } from "../src/adapters/playwright.ts";
import { openPuppeteer } from "../src/adapters/puppeteer.ts";
import { CLIENTS } from "../src/clients.ts";
import { installed } from "../src/packages.ts";
import { answerButton, newPerson } from "../src/person.ts";
import { barePage, record, test, visit } from "./bare-pages.ts";

test("chrome-devtools-mcp flags no failure, returned or thrown", async () => {
  const seen = {};
  for (const [id, { open }] of Object.entries(CLIENTS)) {
    await using client = await visit(open, "refusal");
    const [returns, throws] = [await client.call("returns", {}), await client.call("throws", {})];
    const flags = id !== "chrome-devtools-mcp";
    expect([returns.isError, throws.isError], id).toEqual([flags, flags]);
    expect(returns.text, id).toContain("Sold out.");
    // A throw is no way out: only the two that use the DevTools protocol see its message.
    expect(throws.text.includes("Sold out."), id).toBe(["puppeteer", "chrome-devtools-mcp"].includes(id));
    seen[id] = { returns, throws };
  }
  record("no-error-flag", seen);
});

test("a result with an accent reaches Puppeteer as text", async () => {
  await using client = await visit(openPuppeteer, "accents");
  const plain = await client.call("book", { mechanic: "Ines" });
  const accented = await client.call("book", { mechanic: "Inés" });
  expect(JSON.parse(plain.text).output).toEqual({ isError: true, error: "Ines is away." });
  expect(JSON.parse(accented.text).output).toBe('{"isError":true,"error":"Inés is away."}');
  record("accents", { puppeteer: { "book Ines": plain, "book Inés": accented } });
});

test("the newest Puppeteer and chrome-devtools-mcp list one tool, and cannot call it", async () => {
  const { executablePath, args } = (await newPerson()).browser;
  await using browser = await newestPuppeteer.launch({
    executablePath,
    args: ["--enable-features=WebMCP", ...args],
  });
  const page = await browser.newPage();
  await page.goto(barePage("refusal"));
  const tools = page.webmcp.tools();
  const thrown = await tools[0].execute().catch((error) => ({ isError: true, text: error.message }));

  const server = devtoolsServer();
  server.args[0] = installed("chrome-devtools-mcp-newest").program();
  await using client = await visit((url, given) => openDevtoolsMcp(url, given, server), "refusal");

  const seen = {
    "puppeteer-newest": { list: tools.map(({ name }) => name), throws: thrown },
    "chrome-devtools-mcp-newest": { list: await client.names(), throws: await client.call("throws", {}) },
  };
  for (const { list, throws } of Object.values(seen)) {
    expect(list).toEqual(["throws"]);
    expect(throws.text).toContain("Invalid parameters");
  }
  record("tool-id", seen);
});

test("Playwright's MCP server keeps its list until the next snapshot", async () => {
  await using client = await visit(openPlaywrightMcp, "stale-list");
  await client.call("first", {});
  const [stale, second] = [await client.names(), await client.call("second", {})];
  expect(stale).toEqual(["first"]);
  expect(second).toMatchObject({ isError: true, text: expect.stringContaining("not found") });

  await client.snapshot();
  const fresh = await client.names();
  expect(fresh).toEqual(["first", "second"]);
  record("stale-list", {
    "playwright-mcp": { "list after first": stale, second, "list after a snapshot": fresh },
  });
});

test("Playwright's MCP server misses a tool that comes after load", async () => {
  await using client = await visit(openPlaywrightMcp, "late-tool");
  const button = (await client.tab()).getByRole("button");
  await button.click();
  await button.waitFor({ state: "detached" });
  const late = await client.call("late", {});
  expect(late).toMatchObject({ isError: true, text: expect.stringContaining("not found") });

  await client.snapshot();
  expect(await client.names()).toEqual(["late"]);
  record("late-tool", { "playwright-mcp": { late } });
});

test("Playwright's MCP server gives up after 30 s, and leaves the question open", async () => {
  await using client = await visit(openPlaywrightMcp, "question");
  const order = await client.call("order", {});
  expect(order).toMatchObject({ isError: true, text: expect.stringContaining("Timeout 30000ms") });

  // The page closes its dialog when a call is cancelled.
  const tab = await client.tab();
  await answerButton(tab, "approve").click();
  await expect(tab.locator("output")).toHaveText("Ordered");
  record("gives-up", { "playwright-mcp": { order } });
});

test("Playwright's MCP server holds a result for 5 s after an aborted response", async () => {
  await using client = await visit(openPlaywrightMcp, "aborted-fetch");
  const start = performance.now();
  const peek = await client.call("peek", {});
  expect(peek.text).toContain("Done.");
  expect(performance.now() - start).toBeGreaterThan(5000);
  record("slow-results", { "playwright-mcp": { peek } });
});

test("chrome-devtools-mcp answers nothing else while a form waits", async () => {
  await using client = await visit(openDevtoolsMcp, "waiting-form");
  const tab = await client.tab();
  const sending = client.call("send", { note: "Hello" });
  await expect(tab.getByLabel("Note")).toHaveValue("Hello");

  // Asked for while the form waits, the list already has the tool that sending it adds.
  const listing = client.names();
  await tab.getByRole("button").click();
  expect(await listing).toEqual(["send", "after_sending"]);
  expect((await sending).text).toContain("Sent.");
  record("blocked", { "chrome-devtools-mcp": { "list asked for before sending": await listing } });
});

test("Playwright gets no answer from a form that loads a page", async () => {
  await using client = await visit(openPlaywright, "navigating-form");
  // It is null, or an error if the next page wins the race.
  const { text } = await client.call("search", { words: "bell" });
  expect(text).toMatch(/^null$|context was destroyed/);

  await using other = await visit(openPuppeteer, "navigating-form");
  const search = await other.call("search", { words: "bell" });
  expect(search.text).toContain("Three results");
  record("navigating-form", { puppeteer: { search } });
});

test("Playwright's page.webmcp leaves out the tools of a frame", async () => {
  await using library = await visit(openPlaywright, "frame");
  await using server = await visit(openPlaywrightMcp, "frame");
  const [own, all] = [await library.names(), await server.names()];
  expect(own).toEqual([]);
  expect(all).toEqual(["returns", "throws"]);
  record("frames", { playwright: { list: own }, "playwright-mcp": { list: all } });
});
