// A frame can get a new document without a request, and sometimes keeps its Window when it does.
import { PreconditionFailed } from "../../harness/errors.ts";
import { required } from "../../harness/rule.ts";
import { FRAMES } from "../prerequisites.ts";

const needs = [FRAMES];
const expected = { afterReplacement: [], registering: "resolved", afterRegistering: ["a"] };

export default [
  ...(
    [
      ["javascript-url", "a javascript: URL", {}, 'javascript:"Second"'],
      // A script that gives no text leaves the frame on its initial document.
      ["about-blank", "about:blank", { src: "javascript:void 0" }, "about:blank"],
    ] as const
  ).map(([name, subject, attributes, url]) =>
    required({
      name: `register-after-${name}`,
      title: `After ${subject} replaces a frame's document, the old tools are gone and the new document can register.`,
      covers: ["D1", "L5"],
      needs,
      expected,
      run: async ({ top }) => {
        const wasReplaced = await top.run(
          async (page, { attributes, url }) => {
            const frame = document.createElement("iframe");
            for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
            document.body.append(frame);
            const first = frame.contentDocument;
            await (await page.contextIn(first)).registerTool(page.define("a"));
            frame.src = url;
            return page.until(
              () => frame.contentDocument !== first && frame.contentDocument?.readyState === "complete",
            );
          },
          { attributes, url },
        );
        if (!wasReplaced) throw new PreconditionFailed("The frame kept its document");
        return top.run(async (page) => {
          const context = await page.contextIn(page.iframe().contentDocument);
          return {
            afterReplacement: await page.names(),
            registering: await page.outcome(() => context.registerTool(page.define("a"))),
            afterRegistering: await page.names(),
          };
        });
      },
    }),
  ),
  required({
    name: "register-after-initial-document",
    title:
      "A frame's first real document has a context of its own, although it keeps the initial one's Window.",
    covers: ["D1", "L5"],
    needs,
    expected: { sameContext: false, listed: ["b"] },
    inPage: async (page) => {
      const frame = Object.assign(document.createElement("iframe"), { srcdoc: "Real" });
      const loaded = new Promise((resolve) => (frame.onload = resolve));
      const initial = document.body.appendChild(frame).contentDocument?.modelContext;
      void page.fate(() => initial?.registerTool({ name: "a", description: "d", execute: () => 1 }));
      await loaded;
      const context = await page.contextIn(frame.contentDocument);
      await context.registerTool(page.define("b"));
      return { sameContext: Object.is(context, initial), listed: await page.names() };
    },
  }),
  required({
    name: "document-open-keeps-tools",
    title: "document.open() makes no new document, so its context and its tools stay.",
    covers: ["D1", "U1"],
    needs,
    expected: { sameContext: true, listed: ["a"] },
    run: async ({ top }) => {
      await top.embed();
      return top.run(async (page) => {
        const child = page.child();
        const { context } = child;
        await child.register("a");
        page.iframe().contentDocument?.open().close();
        return { sameContext: child.context === context, listed: await child.names() };
      });
    },
  }),
];
