import { required } from "../../harness/rule.ts";
import { CALLBACK_SIGNAL, FRAMES, TOOLCHANGE } from "../prerequisites.ts";
import { listening } from "../scenes.ts";

const needs = [FRAMES];

export default [
  required({
    name: "parent-lists-child",
    title: "A page lists the tools of a same-origin frame.",
    covers: ["G2"],
    expected: ["a"],
    run: async ({ top }) => {
      await (await top.embed()).page.register("a");
      return top.page.names();
    },
  }),
  required({
    name: "child-uses-parent",
    title: "A frame lists and runs a tool that its parent registered before it loaded.",
    covers: ["G2"],
    needs,
    expected: { ran: "a" },
    run: async ({ top }) => {
      await top.page.register("a");
      return (await top.embed()).page.use("a");
    },
  }),
  required({
    name: "sibling-uses-sibling",
    title: "A frame lists and runs its sibling's tool.",
    covers: ["G2"],
    needs,
    expected: { ran: "a" },
    run: async ({ top }) => {
      await (await top.embed()).page.register("a");
      return (await top.embed()).page.use("a");
    },
  }),
  required({
    name: "grandchild",
    title: "A page and its grandchild list each other's tools.",
    covers: ["G2"],
    needs,
    expected: [
      ["a", "b"],
      ["a", "b"],
    ],
    run: async ({ top }) => {
      const inner = await (await top.embed()).embed();
      await top.page.register("a");
      await inner.page.register("b");
      return [await top.page.names(), await inner.page.names()];
    },
  }),
  ...(
    [
      ["srcdoc", "A srcdoc frame", { via: "srcdoc" }],
      ["about-blank", "An about:blank frame", { via: "about:blank" }],
      ["shadow-root", "A frame inside a shadow root", { inShadowRoot: true }],
    ] as const
  ).map(([name, subject, options]) =>
    required({
      name,
      title: `${subject} shares its tools with its parent.`,
      covers: ["G2"],
      needs,
      expected: { ran: "a" },
      run: async ({ top }) => {
        await (await top.embed(options)).page.register("a");
        return top.page.use("a");
      },
    }),
  ),
  required({
    name: "same-name-in-two-documents",
    title: "Two documents can have a tool of one name; both are listed and each handle runs its own.",
    covers: ["R4", "G5"],
    needs,
    expected: [["frame"], ["top"]],
    run: async ({ top }) => {
      await top.embed();
      return top.run(async (page) => {
        await page.register("a", { execute: () => ["top"] });
        await page.child().register("a", { execute: () => ["frame"] });
        const tools = await page.context.getTools();
        return Promise.all(tools.map((tool) => page.result(page.call(tool)))).then((results) =>
          results.sort((left, right) => String(left).localeCompare(String(right))),
        );
      });
    },
  }),
  required({
    name: "removal-is-per-document",
    title: "Removing a tool leaves another document's tool of that name.",
    covers: ["U1"],
    needs,
    expected: ["frame"],
    run: async ({ top }) => {
      const frame = await top.embed();
      await top.page.register("a", { removable: true });
      await frame.page.register("a", { removable: true, description: "frame" });
      await top.page.unregister("a");
      return top.run(async (page) => (await page.context.getTools()).map((tool) => tool.description));
    },
  }),
  required({
    name: "sorted-across-documents",
    title: "Tools of different documents are sorted together.",
    covers: ["G5"],
    needs,
    expected: ["a", "b", "c"],
    run: async ({ top }) => {
      const frame = await top.embed();
      await top.page.register("a");
      await top.page.register("c");
      await frame.page.register("b");
      return top.page.namesAsListed();
    },
  }),
  required({
    name: "source-is-frame",
    title: "A frame's tool names that frame's window.",
    covers: ["G8"],
    needs,
    expected: true,
    run: async ({ top }) => {
      await (await top.embed()).page.register("a");
      return top.run(async (page) => page.sourceOf(await page.tool("a")) === frames[0]);
    },
  }),
  required({
    name: "input-in-owner-realm",
    title: "The callback's input and signal belong to the owner's realm.",
    covers: ["X11"],
    needs: [FRAMES, CALLBACK_SIGNAL],
    expected: [true, true],
    run: async ({ top }) => {
      await (
        await top.embed()
      ).run((page) =>
        page.register("a", {
          execute: (input, { signal }) => [input instanceof Object, signal instanceof AbortSignal],
        }),
      );
      return top.page.use("a");
    },
  }),
  required({
    name: "handle-from-other-realm",
    title: "A Tool that a same-origin frame listed can be run by its parent.",
    covers: ["X1"],
    needs,
    expected: { ran: "a" },
    run: async ({ top }) => {
      await (await top.embed()).page.register("a");
      return top.run(async (page) => page.result(page.call(await page.child().tool("a"))));
    },
  }),
  required({
    name: "toolchange-tree-order",
    title: "toolchange reaches parent, child and sibling in tree order, before the registration resolves.",
    covers: ["C4", "C2"],
    needs: [FRAMES, TOOLCHANGE],
    gives: "the listeners and the promise in the order that they ran",
    expected: ["parent", "first", "second", "resolved"],
    run: async ({ top }) => {
      await listening(top);
      await listening(top.embed());
      await listening(top.embed());
      return top.run(async (page) => {
        const order: string[] = [];
        for (const [name, { context }] of Object.entries({
          parent: page,
          first: page.child(0),
          second: page.child(1),
        }))
          context.addEventListener("toolchange", () => order.push(name));
        await page.child(1).register("a");
        order.push("resolved");
        await page.until(() => order.length >= 4);
        return order;
      });
    },
  }),
  required({
    name: "toolchange-on-frame-change",
    title: "A page hears once of a frame's registration and once of its removal.",
    covers: ["C2", "U4"],
    needs: [FRAMES, TOOLCHANGE],
    expected: [1, 2],
    run: async ({ top }) => {
      const frame = await top.embed();
      await listening(top);
      await frame.page.register("a", { removable: true });
      const registered = await top.page.count("toolchange", 1);
      await frame.page.unregister("a");
      return [registered, await top.page.count("toolchange", 2)];
    },
  }),
];
