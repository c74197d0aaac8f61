import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import {
  SiteAgent,
  expectAccessible,
  expectBadInputRefused,
  expectToolsAtLoad,
  expectToolsWithinBudgets,
  leaveAndComeBack,
  openUnhydrated,
  test,
} from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import sirv from "sirv";
import { byHand, byTools } from "./main-journey.ts";
import { headline, many, story, task } from "./sample.ts";

test("the tools pass the shared checks", async ({ page, agent }) => {
  await page.goto("/");
  await agent.sequence(...byTools);
  await expectToolsWithinBudgets(agent);
  await expectBadInputRefused(agent, {
    examples: {
      ...Object.fromEntries(byTools.map(({ name, input }) => [name, input])),
      edit_item: { item: "1", title: "Changed" },
      move_item: { item: "1", position: 1 },
      remove_item: { item: "1" },
    },
    snapshot: () => page.locator("body").innerText(),
  });
});

test("blank, full and in each dialog, it is accessible and fits a phone @once", async ({ page, agent }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("/");
  await expectAccessible(page);
  const unbroken = { name: "add_headline", input: { title: "W".repeat(200), source: "W".repeat(80) } };
  await agent.sequence(...many(3, story), unbroken, ...many(5, task));
  await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  for (const name of ["Add story", "Clear"]) {
    await page.getByRole("button", { name }).click();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
  }
});

test("by hand gives the same page as by tools", async ({ page, agent }) => {
  await page.goto("/");
  await agent.sequence(...byTools);
  const expected = await page.locator(".sheet").innerText();
  await page.reload();
  await agent.waitFor("undo");
  for (const step of byHand) await step(page);
  await expect(page.locator(".sheet")).toHaveText(expected, { useInnerText: true });
});

test("with no WebMCP at all, a person edits, removes, undoes and clears @once", async ({ page }) => {
  await page.addInitScript(() => {
    delete Document.prototype.modelContext;
    delete Navigator.prototype.modelContext;
    Object.defineProperty(window, "isSecureContext", { value: false });
  });
  await page.goto("/");
  await expect(page.locator("time")).toHaveAttribute("datetime");
  await page.getByRole("button", { name: "Add headline" }).click();
  await page.getByLabel("Title").fill("Rain due");
  await page.getByLabel("Summary").fill("Take a coat");
  await page.getByLabel("Link").fill("javascript:alert(1)");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("must be a full http");
  await page.getByLabel("Link").clear();
  await page.keyboard.press("Enter");
  await expect(page.locator("article")).toContainText("Take a coat");

  await page.getByRole("button", { name: "Edit Rain due" }).click();
  await page.getByLabel("Title").fill("Sun due");
  await page.getByLabel("Summary").clear();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.locator("article")).not.toContainText("Take a coat");

  await page.getByRole("button", { name: "Remove Sun due" }).click();
  await expect(page.locator("article")).toHaveCount(0);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.locator("article")).toContainText("Sun due");
  await page.getByRole("button", { name: "Clear" }).click();
  await dialogButton(page, "approve").click();
  await expect(page.locator("article")).toHaveCount(0);
  expect(await page.evaluate(() => "modelContext" in document)).toBe(false);
});

test("nothing is stored: tabs are independent and a refresh is blank", async ({ page, context, agent }) => {
  await page.goto("/");
  await agent.sequence(headline(0));
  const other = await context.newPage();
  await other.goto("/");
  expect(await new SiteAgent(other).call("read_paper")).toMatchObject({ total: 0 });
  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  await page.reload();
  expect(await agent.call("read_paper")).toMatchObject({ total: 0 });
});

test("leaving asks first, unless the paper is empty", async ({ page, agent }) => {
  const asked = [];
  page.on("dialog", (dialog) => (asked.push(dialog.type()), dialog.dismiss()));
  await page.goto("/");
  await agent.sequence(headline(0));
  await page.getByRole("contentinfo").click();
  await page.evaluate(() => location.reload());
  await expect.poll(() => asked).toEqual(["beforeunload"]);
  expect(await agent.call("read_paper")).toMatchObject({ total: 1 });

  await page.getByRole("button", { name: "Undo" }).click();
  await page.reload();
  expect(asked).toEqual(["beforeunload"]);
});

test("the paper and its tools come back from the back/forward cache", async ({ page, agent, baseURL }) => {
  await page.goto("/");
  await agent.sequence(headline(0));
  await leaveAndComeBack(page, () => page.goto(baseURL.replace("localhost", "127.0.0.1")));
  expect(await agent.sequence(headline(1))).toMatchObject([{ item: { id: 2 } }]);
});

test("the polyfill is downloaded only where the API is missing", async ({ page, agent, runtime }) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  await page.goto("/");
  await agent.waitFor("undo");
  const hasPolyfill = (await Promise.all(scripts)).some((text) => text.includes("Cannot install WebMCP"));
  expect(hasPolyfill).toBe(runtime === "polyfill");
});

test("the Content-Security-Policy stops an injected script @once", async ({ page, problems }) => {
  problems.allow(/Content Security Policy/);
  await page.goto("/");
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return "ran" in window;
  });
  expect(ran).toBe(false);
});

test("it works from a folder of a plain file host", async ({ page, agent }) => {
  const files = sirv(join(import.meta.dirname, "../out"));
  const host = createServer((request, response) => {
    if (!request.url.startsWith("/some/folder/")) return response.writeHead(404).end();
    request.url = request.url.slice("/some/folder".length);
    return files(request, response);
  }).unref();
  await once(host.listen(0, "127.0.0.1"), "listening");
  await page.goto(`http://localhost:${host.address().port}/some/folder/`);
  await agent.sequence(story(1));
  await expect(page.locator("article")).toContainText("Night Trains");
  expect(await page.evaluate(async () => (await document.fonts.load("700 1em UnifrakturCook")).length)).toBe(
    1,
  );
  host.close();
});

test("the front page has every tool at load, ten times in ten @once", ({ page }) =>
  expectToolsAtLoad(page, "/"));

test("a call before hydration waits for it, and the tools are not registered again @once", async ({
  page,
}) => {
  const { agent, hydrate } = await openUnhydrated(page, "/");
  const call = await agent.start("add_task", { text: "Oil the chain" });
  await page.evaluate(() => {
    window.changes = 0;
    document.modelContext.addEventListener("toolchange", () => window.changes++);
  });
  hydrate();
  expect(await call.result).toMatchObject({ ok: true });
  await expect(page.getByRole("main")).toContainText("Oil the chain");
  expect(await page.evaluate(() => window.changes)).toBe(0);
});

test("if the page never hydrates, a call fails before its client gives up, and does not run later @once", async ({
  page,
}) => {
  await page.clock.install();
  const { agent, hydrate } = await openUnhydrated(page, "/");
  await agent.waitFor("add_task");
  const started = page.evaluate(
    () => new Promise((resolve) => document.modelContext.addEventListener("toolactivated", () => resolve())),
  );
  const call = await agent.start("add_task", { text: "Oil the chain" });
  await started;
  await page.clock.fastForward("00:25");
  expect(await call.result).toMatchObject({ code: "unavailable", isError: true });
  hydrate();
  expect(await agent.call("read_paper")).toMatchObject({ total: 0 });
});
