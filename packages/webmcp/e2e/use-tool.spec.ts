import { leaveAndComeBack } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { test } from "./fixture.ts";

test("StrictMode leaves one of each tool and no error", async ({ page, agent }) => {
  await page.goto("/");
  await expect.poll(() => agent.names()).toEqual(["add", "broken", "go", "version"]);
});

test("a hot reload swaps the code and leaves one tool", async ({ page, agent }) => {
  await page.goto("/");
  expect(await agent.call("version")).toEqual({ ok: true, version: 1 });
  await page.evaluate(() => window.hotReload(2));
  await expect(async () => expect(await agent.call("version")).toEqual({ ok: true, version: 2 })).toPass();
  expect(await agent.names()).toEqual(["add", "broken", "go", "version"]);
});

test("back-to-back calls each see the state that the last one left", async ({ page, agent }) => {
  await page.goto("/");
  const replies = await agent.sequence(
    ...[1, "2", 3].map((quantity) => ({ name: "add", input: { quantity } })),
  );
  expect(replies.map(({ before }) => before)).toEqual([0, 1, 3]);
  expect(await page.locator("output").innerText()).toBe("6");
});

test("the next route's tool is callable the moment a navigating call resolves", async ({ page, agent }) => {
  await page.goto("/");
  expect(await agent.sequence({ name: "go" }, { name: "pay" })).toEqual([
    { ok: true },
    { ok: true, paid: true },
  ]);
  await expect.poll(() => agent.names()).not.toContain("go");
});

test("a tool that removes itself still delivers its result, and can come back", async ({ page, agent }) => {
  await page.goto("/");
  const add = { name: "add", input: { quantity: 2 } };
  const replies = agent.sequence(add, { name: "order" }, add);
  await dialogButton(page, "approve").click();
  expect((await replies)[1]).toEqual({ ok: true, ordered: 2 });
  await agent.waitFor("order");
  await page.evaluate(() => window.setCount(0));
  await expect.poll(() => agent.names()).not.toContain("order");
});

test("a thrown error becomes a result that keeps its detail from the agent", async ({
  page,
  agent,
  problems,
}) => {
  problems.allow(/The tool broken threw.*secret detail/);
  await page.goto("/");
  const reply = await agent.call("broken");
  expect(reply).toMatchObject({ ok: false, code: "unavailable" });
  expect(reply.error).not.toContain("secret");
});

test("a refused registration is reported once, with its cause", async ({ page, agent, problems }) => {
  await page.goto("/");
  await agent.waitFor("version");
  await page.evaluate(() => window.setHasTwin(true));
  await expect.poll(() => problems.list()).not.toEqual([]);
  await page.evaluate(() => window.setHasTwin(false));
  expect(await agent.call("version")).toMatchObject({ ok: true });
  expect(problems.list()).toEqual([
    expect.stringMatching(/version could not be registered.*InvalidStateError/),
  ]);
  problems.allow(/could not be registered/);
});

test("callTool runs a write exactly once, whatever the input dialect", async ({ page, agent }) => {
  await page.goto("/");
  await agent.waitFor("add");
  const { schema, reply } = await page.evaluate(async () => {
    const tool = (await window.listTools()).find(({ name }) => name === "add");
    return { schema: tool.inputSchema, reply: await window.callTool(tool, { quantity: 4 }) };
  });
  expect(schema.required).toEqual(["quantity"]);
  expect(reply).toEqual({ ok: true, before: 0 });
  await expect(page.locator("output")).toHaveText("4");
});

test("listTools waits while its page is left, and answers once it is back", async ({
  page,
  agent,
  origin,
}) => {
  await page.goto("/");
  await agent.waitFor("add");
  const elsewhere = origin.replace("localhost", "127.0.0.1");
  await leaveAndComeBack(page, async () => {
    await page.evaluate(async (url) => {
      await window.listTools();
      addEventListener("pagehide", () => (window.listing = window.listTools()));
      location.assign(url);
    }, elsewhere);
    await page.waitForURL(elsewhere);
    await agent.waitFor("add");
  });
  await expect
    .poll(() => page.evaluate(async () => (await window.listing)?.map(({ name }) => name)), { timeout: 5000 })
    .toContain("add");
});

// The real build is tested by pointing CHROME_PATH at it. This keeps its traits covered everywhere else.
test("it holds on navigator.modelContext with the habits of Chromium 150 @once", async ({ page }) => {
  await page.addInitScript(() => {
    delete Document.prototype.modelContext;
    const tools = new Map();
    const registerTool = (tool, { signal }) => {
      if (tools.has(tool.name)) throw new DOMException("Duplicate", "InvalidStateError");
      tools.set(tool.name, tool);
      signal.addEventListener("abort", () => tools.delete(tool.name));
    };
    Object.defineProperty(navigator, "modelContext", { value: { registerTool } });
    window.tools = tools;
    window.call = async (name, input) => {
      const tool = tools.get(name);
      const result = await tool.execute(input);
      return tools.get(name) === tool ? result : "lost";
    };
  });
  await page.goto("/");
  await page.waitForFunction(() => window.tools.has("add"));
  const ordered = page.evaluate(() =>
    window.call("add", { quantity: 1 }).then(() => window.call("order", {})),
  );
  await dialogButton(page, "approve").click();
  expect(await ordered).toEqual({ ok: true, ordered: 1 });
  await expect.poll(() => page.evaluate(() => window.tools.has("order"))).toBe(false);
});
