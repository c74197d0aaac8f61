import { expect } from "@playwright/test";
import { test } from "./runtimes.ts";

const form = (name, attributes = "toolautosubmit") => `<form toolname=${name} tooldescription=d ${attributes}>
  <label for=a>A word</label><input id=a name=a required>
  <fieldset toolparamdescription=Size><input type=radio name=size value=S><input type=radio name=size value=M></fieldset>
  <button>Send</button><button type=reset>Reset</button></form>`;

function answerIn(root) {
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    event.respondWith(Object.fromEntries(new FormData(event.target)));
  });
}

for (const runtime of ["native", "polyfill"] as const) {
  test(`${runtime}: a form in a shadow root is a tool, however and whenever it gets there`, async ({
    open,
  }) => {
    const html = `<div id=parsed><template shadowrootmode=open>${form("parsed")}</template></div><div id=later></div>`;
    const page = await open(runtime, { html });
    await page.evaluate(() => formsSettled());
    const inner = await page.evaluateHandle((markup) => {
      const outer = document.querySelector("#later").attachShadow({ mode: "open" });
      const root = outer.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
      root.innerHTML = markup;
      return root;
    }, form("nested"));
    await inner.evaluate(answerIn);

    const seen = await page.evaluate(async () => ({
      schema: (await toolNamed("parsed")).inputSchema,
      result: await outcomeOf(await toolNamed("nested"), { a: "hello", size: "M" }),
      invalid: await outcomeOf(await toolNamed("nested"), { a: "" }),
    }));
    expect(seen).toMatchObject({
      schema: {
        properties: { a: { description: "A word" }, size: { description: "Size" } },
        required: ["a"],
      },
      result: '{"a":"hello","size":"M"}',
      invalid: expect.stringContaining("Form validation failed"),
    });

    await inner.evaluate((root) => root.firstChild.setAttribute("toolname", "renamed"));
    await page.evaluate(
      async () => (await toolNamed("renamed")) && document.querySelector("#later").remove(),
    );
    const names = () =>
      page.evaluate(async () => (await document.modelContext.getTools()).map(({ name }) => name));
    await expect.poll(names).toEqual(["mark0", "parsed"]);
  });

  test(`${runtime}: the person sends or resets a form in a shadow root`, async ({ open }) => {
    const page = await open(runtime, {
      html: `<div><template shadowrootmode=open>${form("t", "")}</template></div>`,
    });
    await (await page.evaluateHandle(() => document.querySelector("div").shadowRoot)).evaluate(answerIn);
    for (const [button, outcome] of [
      ["Reset", /form reset/],
      ["Send", /"a":"hello"/],
    ]) {
      const call = page.evaluate(async () => outcomeOf(await toolNamed("t"), { a: "hello" }));
      await expect(page.getByRole("button", { name: "Send" })).toBeFocused();
      await page.getByRole("button", { name: button }).click();
      expect(await call).toMatch(outcome);
    }
  });
}
