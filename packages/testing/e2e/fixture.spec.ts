import { readFileSync } from "node:fs";
import { Agent, expect, test } from "../src/index.ts";

const POLYFILL = readFileSync(new URL("polyfill.js", import.meta.resolve("@w3c/webmcp-polyfill")), "utf8");

const SITE = `<p>0 orders</p><script>${POLYFILL}</script><script type="module">
  const tool = (name, execute, more, options) => document.modelContext.registerTool({ name, description: "A tool", execute, ...more }, options);
  const order = (isApproved) => isApproved ? ((document.querySelector("p").textContent = "1 order"), { ok: true }) : { ok: false, code: "declined" };
  const ask = (yes, no, signal) => new Promise((resolve) => {
    const dialog = document.body.appendChild(document.createElement("dialog"));
    dialog.innerHTML = "<form method=dialog><button value=y>" + yes + "</button><button>" + no + "</button></form>";
    dialog.onclose = () => (dialog.remove(), resolve(dialog.returnValue === "y"));
    signal.onabort = () => dialog.close();
    dialog.showModal();
  });
  const offer = new AbortController();
  tool("echo", ({ value }) => value, { annotations: { readOnlyHint: true }, inputSchema: { type: "object", properties: { value: {} } } });
  tool("order", async (_input, { signal }) => order(await ask("Confirm", "Cancel", signal)));
  tool("order_oddly", async (_input, { signal }) => order(await ask("Cancel order", "Go back", signal)));
  tool("order_natively", () => order(confirm("Order?")));
  tool("leave", () => (setTimeout(() => offer.abort(), 300), "Soon"), {}, { signal: offer.signal });
</script>`;

test.beforeEach(async ({ page }) => {
  await page.route("**/*", (route) => route.fulfill({ contentType: "text/html", body: SITE }));
  await page.goto("http://localhost/");
});

test("the fixture gives the runtime that was asked for", async ({ page, runtime }) => {
  const source = await page.evaluate(() => document.modelContext.registerTool.toString());
  expect(source.includes("[native code]")).toBe(runtime === "native");
});

test("toHaveTool waits both ways, and names what is there when it fails", async ({ page, agent }) => {
  await expect(page).toHaveTool("leave");
  await agent.call("leave");
  await expect(agent).not.toHaveTool("leave");
  await expect(expect(agent).toHaveTool("leave", { timeout: 200 })).rejects.toThrow(/It has: echo, order/);
  await expect(expect(agent).not.toHaveTool("echo", { timeout: 200 })).rejects.toThrow(/not to have/);
});

test("results arrive parsed, by either route", async ({ agent }) => {
  for (const value of ["Plain words", { ok: true, name: "José" }, [1, 2]]) {
    expect(await agent.call("echo", { value })).toEqual(value);
    expect(await (await agent.start("echo", { value })).result).toEqual(value);
  }
});

for (const button of ["", "<button>Go</button>"]) {
  test(`a form ${button ? "with" : "without"} a button gives null, though the next page overtakes the answer`, async ({
    page,
    agent,
    runtime,
  }) => {
    test.skip(runtime === "polyfill", "This page's polyfill has no forms.");
    await page.evaluate((button) => {
      document.body.innerHTML = `<form toolname="find" tooldescription="Find" toolautosubmit><input name="q">${button}</form>`;
      const execute = document.modelContext.executeTool.bind(document.modelContext);
      document.modelContext.executeTool = (...call) => new Promise(() => execute(...call));
    }, button);
    expect(await agent.call("find", { q: "bells" })).toBeNull();
    await page.waitForURL("http://localhost/?q=bells");
  });
}

test("a call that another form's navigation cuts off is an error, not null", async ({ page, agent }) => {
  const call = await agent.start("order");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.evaluate(() => {
    const form = document.body.appendChild(document.createElement("form"));
    form.setAttribute("toolname", "find");
    form.submit();
  });
  await expect(call.result).rejects.toThrow(/navigation/);
  await page.waitForURL("http://localhost/?");
});

for (const name of ["order", "order_natively"]) {
  test(`${name} is declined and then approved`, async ({ page, agent }) => {
    expect(await agent.call(name, {}, { answer: "decline" })).toFailWith("declined");
    await expect(page.locator("p")).toHaveText("0 orders");
    expect(await agent.call(name, {}, { answer: "approve" })).toSucceed();
    await expect(page.locator("p")).toHaveText("1 order");
  });
}

test("an answer to a tool that asks nothing fails, and presses no later dialog", async ({ page, agent }) => {
  await expect(agent.call("echo", { value: 1 }, { answer: "approve" })).rejects.toThrow(/asked nothing/);
  const call = await agent.start("order");
  await expect(page.getByRole("dialog")).toBeVisible();
  await call.abort();
  await expect(call.result).rejects.toThrow(/abort/i);
  await expect(page.locator("p")).toHaveText("0 orders");
});

test("a dialog with unusual labels is answered by label", async ({ agent }) => {
  const call = await agent.start("order_oddly");
  await agent.decline("Go back");
  expect(await call.result).toFailWith("declined");
});

test("the contract is the same on both runtimes", async ({ page, agent }) => {
  await expect(page).toHaveTool("leave");
  expect(await agent.contract()).toMatchSnapshot("contract.txt");
});

test("a page with no API says what it needs", async ({ page, runtime }) => {
  test.skip(runtime === "native", "It takes ten seconds, and is the same on both.");
  await page.goto("about:blank");
  await expect(new Agent(page).call("echo")).rejects.toThrow(/has no document.modelContext/);
});
