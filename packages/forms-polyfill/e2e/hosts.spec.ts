import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { polyfillSource, test } from "./runtimes.ts";

const form = (attributes = "toolautosubmit") =>
  `<form toolname=t tooldescription=d ${attributes}><input name=a required><input name=b><button>Go</button></form>`;

/** It records every registration, refuses a name that it has, and ignores the signal. */
function addPlainHost() {
  window.tools = [];
  const registerTool = (tool) => {
    if (tools.some(({ name }) => name === tool.name)) throw new Error("Duplicate");
    tools.push(tool);
  };
  Object.defineProperty(document, "modelContext", { value: { registerTool } });
}

function echoSubmissions() {
  const echo = (event) => {
    event.preventDefault();
    if (event.agentInvoked) event.respondWith({ a: event.target.a.value });
  };
  addEventListener("submit", echo, true);
}

async function openWith(open, runtime, html: string, ...setUps) {
  const page = await open(runtime, { html, preload: false });
  for (const setUp of setUps) await page.evaluate(setUp);
  await page.addScriptTag({ content: polyfillSource });
  return page;
}

const call = (page, input) => page.evaluate((input) => tools[0].execute(input), input);

for (const [runtime, where] of [
  ["polyfill", "in a browser without WebMCP"],
  ["native", "put in the place of the browser's"],
]) {
  test(`a host with only registerTool, ${where}, gets each form once and failures as results`, async ({
    open,
  }) => {
    const page = await openWith(open, runtime, form(), echoSubmissions, addPlainHost, () => {
      const registerTool = document.modelContext.registerTool.bind(null);
      window.attempts = 0;
      document.modelContext.registerTool = (tool) => (attempts++, registerTool(tool));
    });
    await page.addScriptTag({ content: polyfillSource });
    expect(await call(page, {})).toMatchObject({
      isError: true,
      code: "invalid_input",
      error: expect.stringContaining("a: "),
    });
    expect(await call(page, { c: 1 })).toMatchObject({ isError: true, code: "invalid_input" });
    // The page's listener was added before the layer's.
    expect(await call(page, { a: "hello", b: null })).toEqual({ a: "hello" });
    expect(await page.evaluate(() => attempts)).toBe(1);
  });
}

test("the browser's own calls still work once a host has taken its place", async ({ open }) => {
  const keepOwn = async () =>
    void (window.own = { context: document.modelContext, tool: await toolNamed("t") });
  const page = await openWith(open, "native", form(), keepOwn, addPlainHost, echoSubmissions);
  expect(await page.evaluate(() => own.context.executeTool(own.tool, { a: "1" }))).toBe('{"a":"1"}');
});

test("a tool that the host cannot withdraw says when its form is gone, and reaches the next one", async ({
  open,
}) => {
  const page = await openWith(open, "polyfill", form(), addPlainHost, echoSubmissions);
  await page.evaluate(() => document.forms[0].remove());
  expect(await call(page, { a: "1" })).toMatchObject({ isError: true, code: "not_found" });
  await page.evaluate((html) => (document.body.innerHTML = html), form());
  await expect.poll(() => call(page, { a: "2" })).toEqual({ a: "2" });
});

test("a host with unregisterTool is told when a form goes", async ({ open }) => {
  const page = await openWith(open, "polyfill", form(), addPlainHost, () => {
    document.modelContext.unregisterTool = (name) => (window.withdrawn = name);
  });
  await page.evaluate(() => document.forms[0].remove());
  expect(await page.evaluate(() => withdrawn)).toBe("t");
});

test("a form that posts is sent once, and the agent is told so", async ({ open }) => {
  const page = await openWith(
    open,
    "polyfill",
    form("toolautosubmit method=post action=/sent"),
    addPlainHost,
  );
  const sent = [];
  // With no content, so that the page stays to be asked.
  await page.route(
    "**/sent",
    (route) => (sent.push(route.request().postData()), route.fulfill({ status: 204 })),
  );
  expect(await call(page, { a: "1" })).toEqual({ ok: true, note: "The form was submitted." });
  await expect.poll(() => sent).toEqual(["a=1&b="]);
});

for (const [fault, body, expected] of [
  ["fails", "Broken", { status: 500 }],
  [
    "cannot be read",
    '<script type="application/ld+json">{</script>',
    { error: expect.stringContaining("could not be read") },
  ],
] as const) {
  test(`a form whose next page ${fault} gives an error, and still goes there`, async ({ open }) => {
    const page = await openWith(open, "polyfill", form("toolautosubmit action=/find?old=1"), addPlainHost);
    await page.route("**/find?*", (route) => route.fulfill({ status: 500, contentType: "text/html", body }));
    const result = Promise.withResolvers();
    await page.exposeFunction("deliver", result.resolve);
    await page.evaluate(() => void tools[0].execute({ a: "é &" }).then(deliver));
    expect(await result.promise).toMatchObject({ isError: true, ...expected });
    await page.waitForURL("**/find?a=%C3%A9+%26&b=");
  });
}

test("another polyfill that has forms is left to them", async ({ open }) => {
  const other = readFileSync(fileURLToPath(import.meta.resolve("@mcp-b/webmcp-polyfill/iife")), "utf8");
  const page = await open("polyfill", { html: form(), preload: false });
  await page.addScriptTag({ content: other });
  const before = await page.evaluateHandle(() => Reflect.get(SubmitEvent.prototype, "respondWith"));
  await page.addScriptTag({ content: polyfillSource });
  expect(await page.evaluate((own) => own === SubmitEvent.prototype.respondWith, before)).toBe(true);
  await expect.poll(() => page.evaluate(async () => (await document.modelContext.getTools()).length)).toBe(1);
});

test("a host that lists a form without marking SubmitEvent keeps it, and can still mark an event", async ({
  open,
}) => {
  const html = `${form()}<form toolname=unlisted tooldescription=d></form>`;
  const page = await openWith(open, "polyfill", html, addPlainHost, () => {
    document.modelContext.getTools = async () => [{ name: "t" }, ...tools];
  });
  await expect.poll(() => page.evaluate(() => tools.map(({ name }) => name))).toEqual(["unlisted"]);
  expect(
    await page.evaluate(() => Object.assign(new SubmitEvent("submit"), { agentInvoked: true }).agentInvoked),
  ).toBe(true);
});
