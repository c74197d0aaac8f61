import { expect } from "@playwright/test";
import { buildSync } from "esbuild";
import { polyfillSource, test } from "./runtimes.ts";

const form = "<form toolname=t tooldescription=d toolautosubmit><input name=a></form>";

test("loaded late and twice under a strict CSP, it finds existing forms and leaves the markup alone", async ({
  open,
}) => {
  const policy = `default-src 'none'; script-src 'nonce-n'`;
  const page = await open("polyfill", { html: form, preload: false });
  const seen = await page.evaluate(
    async ([source, policy]) => {
      document.head.innerHTML = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
      const before = { markup: document.documentElement.outerHTML, hadApi: "modelContext" in document };
      for (const nonce of ["n", "n"]) {
        const script = Object.assign(document.createElement("script"), { nonce, text: source });
        document.head.appendChild(script).remove();
      }
      addEventListener("submit", (event) => {
        event.preventDefault();
        event.respondWith(event.target.a.value);
      });
      const result = await outcomeOf(await toolNamed("t"), { a: "hello" });
      const tools = (await document.modelContext.getTools()).length;
      return {
        hadApi: before.hadApi,
        result,
        tools,
        sameMarkup: document.documentElement.outerHTML === before.markup,
      };
    },
    [polyfillSource, policy],
  );
  expect(seen).toEqual({ hadApi: false, result: "hello", tools: 1, sameMarkup: true });
});

test("where forms are native it replaces nothing", async ({ open }) => {
  const page = await open("native", { html: form });
  const members = () => [
    Reflect.get(SubmitEvent.prototype, "respondWith"),
    Reflect.get(HTMLFormElement.prototype, "submit"),
    Reflect.get(document.modelContext, "executeTool"),
  ];
  const before = await page.evaluateHandle(members);
  await page.addScriptTag({ content: polyfillSource });
  const after = await page.evaluateHandle(members);
  const same = await page.evaluate(
    ([a, b]) => a.map((member, index) => member === b[index]),
    [before, after],
  );
  expect(same).toEqual([true, true, true]);
});

test("a form that loses its name to a script's tool leaves that tool's input and result alone", async ({
  open,
}) => {
  const page = await open("polyfill");
  const result = await page.evaluate(async (form) => {
    await document.modelContext.registerTool({ name: "t", description: "Echo", execute: (input) => input });
    document.body.innerHTML = form;
    await formsSettled();
    return outcomeOf(await toolNamed("t"), { a: 1 });
  }, form);
  expect(result).toBe('{"a":1}');
});

for (const runtime of ["native", "polyfill"] as const) {
  test(`${runtime}: React's state is current when an agent's submit event arrives`, async ({ open }) => {
    const page = await open(runtime, { html: "<main></main>" });
    const { outputFiles } = buildSync({
      entryPoints: [`${import.meta.dirname}/react-form.tsx`],
      bundle: true,
      minify: true,
      jsx: "automatic",
      write: false,
    });
    await page.addScriptTag({ content: outputFiles[0]!.text });
    const input = { text: "hello", size: "M", gift: true };
    const result = await page.evaluate(async (input) => outcomeOf(await toolNamed("t"), input), input);
    expect(JSON.parse(result)).toEqual(input);
  });
}
