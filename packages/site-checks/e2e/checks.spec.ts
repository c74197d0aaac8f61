// A check that cannot fail is worthless, so each is shown a page with the fault that it looks for.
import { expectAccessible, expectBadInputRefused, expectToolsWithinBudgets, test } from "../src/index.ts";
import { expect } from "@webmcp-reference/testing";

async function open(page, body) {
  await page.route("**/*", (route) =>
    route.fulfill({ contentType: "text/html", body: route.request().isNavigationRequest() ? body : "" }),
  );
  await page.goto("http://localhost/");
}

const withTool = (members) => `<p>0</p><script>document.modelContext.registerTool({
  name: "tool", description: "A tool", execute: () => ({ ok: true }), ${members} })</script>`;

test("console errors, uncaught errors and other hosts are reported @once", async ({ page, problems }) => {
  await open(
    page,
    '<img src="http://cdn.example/a.png"><script>console.error("logged"); throw new Error("thrown")</script>',
  );
  await expect.poll(() => problems.list().length).toBe(3);
  expect(problems.list().toSorted().join()).toMatch(
    /Console error: logged.*Other host: http:\/\/cdn.example.*Uncaught: thrown/,
  );
  problems.allow(/./);
});

test("a serious axe finding fails @once", async ({ page }) => {
  await open(page, '<html lang="en"><title>A page</title><button></button>');
  await expect(expectAccessible(page)).rejects.toThrow(/button-name/);
});

test("a title that follows the page's content is no finding @once", async ({ page }) => {
  await open(page, '<html lang="en"><script>setTimeout(() => (document.title = "Late"), 2000)</script>');
  await expectAccessible(page);
  expect(await page.title()).toBe("Late");
});

for (const [fault, members] of Object.entries({
  name: 'name: "n".repeat(31)',
  description: 'description: "d".repeat(501)',
  "description of a": 'inputSchema: { properties: { a: { description: "d".repeat(151) } } }',
})) {
  test(`a ${fault} over its budget fails @once`, async ({ page, agent }) => {
    await open(page, withTool(members));
    await expect(expectToolsWithinBudgets(agent)).rejects.toThrow(`the ${fault} must have`);
  });
}

test("a result over its budget fails @once", async ({ page, agent }) => {
  await open(page, withTool('execute: () => ({ text: "x".repeat(1500) })'));
  await expect(agent.call("tool")).rejects.toThrow(/characters in the result/);
});

const REFUSAL = '({ ok: false, isError: true, code: "invalid_input", error: "misspelt object" })';
for (const [fault, execute, message] of [
  ["is accepted", "() => ({ ok: true })", /tool given a list/],
  ["throws", "() => { throw new Error('no') }", /UnknownError|OperationError/],
  ["changes the page", `() => (document.querySelector("p").textContent++, ${REFUSAL})`, /what tool left/],
]) {
  test(`bad input that ${fault} fails @once`, async ({ page, agent, problems }) => {
    problems.allow(/no/);
    await open(page, withTool(`execute: ${execute}`));
    const snapshot = () => page.locator("p").innerText();
    await expect(expectBadInputRefused(agent, { examples: {}, snapshot })).rejects.toThrow(message);
  });
}
