import { expect } from "@webmcp-reference/testing";
import { test } from "./fixture.ts";

const removeApi = (page) =>
  page.addInitScript(() => delete Document.prototype.modelContext && delete Navigator.prototype.modelContext);

/** It ignores the signal, and has neither events nor a way to list or call. */
function addBareHost() {
  window.tools = new Map();
  document.modelContext = { registerTool: (tool) => void window.tools.set(tool.name, tool) };
}

function mountTwoTools() {
  const [first, second] = ["first", "second"].map((name) => tool(name, () => ok({ name })));
  const input = z.object({ note: z.string() });
  const form = defineFormTool({
    name: "note",
    title: "Note",
    description: "Notes.",
    autosubmit: true,
    input,
  });
  mount(() => {
    useTool(first);
    useTool(second);
    const { formProps } = useToolForm(form, (_previous, data) => handleForm(form, data, async () => ok({})));
    return h("form", formProps, "Mounted");
  });
}

test("offerTool resolves once the tool is there, gives it its context, and withdraws it on abort", async ({
  bench,
  agent,
}) => {
  const listed = await bench.evaluate(async () => {
    window.lifetime = new AbortController();
    const greet = tool("greet", (_input, { context }) => ok({ to: context }));
    const isOffered = await core.offerTool(greet, { context: "Ada", signal: lifetime.signal });
    return [isOffered, (await document.modelContext.getTools()).length];
  });
  expect(listed).toEqual([true, 1]);
  expect(await agent.call("greet")).toEqual({ ok: true, to: "Ada" });
  await bench.evaluate(() => lifetime.abort());
  expect(await agent.names()).toEqual([]);
  expect(await bench.evaluate(() => core.offerTool(tool("late", ok), { signal: lifetime.signal }))).toBe(
    false,
  );
});

test("tools register when the API arrives a second after the page has mounted @once", async ({ page }) => {
  await removeApi(page);
  await page.goto("/workbench");
  await page.evaluate(mountTwoTools);
  await page.getByText("Mounted").waitFor();
  await page.waitForTimeout(1000);
  await page.evaluate(addBareHost);
  await expect.poll(() => page.evaluate(() => [...tools.keys()])).toEqual(["first", "second"]);
  expect(await page.evaluate(() => tools.get("first").execute({}))).toEqual({ ok: true, name: "first" });
  await expect(page.getByText("Mounted")).toBeVisible();
});

test("on a host that ignores the signal, a withdrawn tool no longer runs @once", async ({ page }) => {
  await removeApi(page);
  await page.goto("/workbench");
  await page.evaluate(addBareHost);
  const reply = await page.evaluate(async () => {
    const lifetime = new AbortController();
    await offerTool(
      tool("pay", () => ok({ paid: true })),
      { signal: lifetime.signal },
    );
    lifetime.abort();
    return tools.get("pay").execute({});
  });
  expect(reply).toMatchObject({ code: "not_found" });
});

for (const [path, count] of [
  ["/workbench", 1],
  ["/production", 0],
]) {
  test(`with no API and no polyfill, ${path} says what to add ${count} times @once`, async ({ page }) => {
    const warnings = [];
    page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
    await removeApi(page);
    await page.clock.install();
    await page.goto(path);
    await page.evaluate(mountTwoTools);
    await page.getByText("Mounted").waitFor();
    await page.clock.runFor("00:30");
    await expect
      .poll(() => warnings)
      .toEqual(Array(count).fill(expect.stringContaining("polyfillWhenMissing")));
  });
}

// No browser that runs these tests has either member, so a host of our own takes them down.
test("outputSchema and waitForToolsUntil reach a host that has them @once", async ({ page }) => {
  await removeApi(page);
  await page.goto("/workbench");
  await page.evaluate(addBareHost);
  await page.evaluate(() => {
    window.waits = [];
    document.modelContext.waitForToolsUntil = (settled) => waits.push(settled.then(() => [...tools.keys()]));
    const next = defineTool({
      name: "next",
      description: "Next",
      annotations: {},
      input: z.object({}),
      output: z.object({ total: z.int() }),
      execute() {},
    });
    const go = tool("go", (_input, { context, show }) => show(() => context(true)));
    mount(() => {
      const [enabled, context] = React.useState(false);
      useTool(go, { context });
      useTool(next, { enabled });
    });
  });
  await page.waitForFunction(() => tools.has("go"));
  await page.evaluate(() => tools.get("go").execute({}));
  expect(await page.evaluate(() => Promise.all(waits))).toEqual([["go", "next"]]);
  expect(await page.evaluate(() => tools.get("next").outputSchema.required)).toEqual(["total"]);

  await page.evaluate(() => {
    document.modelContext.waitForToolsUntil = () => {
      throw new DOMException("Denied", "NotAllowedError");
    };
    waitForToolsUntil(Promise.resolve());
  });
});
