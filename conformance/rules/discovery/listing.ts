import { required } from "../../harness/rule.ts";
import { UNREGISTERS } from "../prerequisites.ts";

export default [
  required({
    name: "empty-list",
    title: "With no tools, getTools() gives a promise of an empty array.",
    covers: ["G2"],
    expected: [true, []],
    inPage: async ({ context }) => {
      const listing = context.getTools();
      return [listing instanceof Promise, await listing];
    },
  }),
  required({
    name: "sorted",
    title: "Tools are sorted by name, not by registration or title.",
    covers: ["G5"],
    expected: ["a", "b", "c"],
    inPage: async (page) => {
      await page.register("b", { title: "1" });
      await page.register("c", { title: "2" });
      await page.register("a", { title: "3" });
      return page.namesAsListed();
    },
  }),
  required({
    name: "sorted-by-code-unit",
    title: "The order is by code unit, not by locale, case or number.",
    covers: ["G5"],
    expected: ["-z", ".y", "10", "9", "A", "B", "_x", "a", "a10", "a2", "b"],
    inPage: async (page) => {
      await Promise.all(
        ["b", "a2", "_x", "B", "9", "a", ".y", "a10", "A", "-z", "10"].map((name) => page.register(name)),
      );
      return page.namesAsListed();
    },
  }),
  required({
    name: "new-objects",
    title: "Each call gives a new array of new objects.",
    covers: ["G6"],
    expected: [false, false],
    inPage: async (page) => {
      await page.register("a");
      const [first, second] = [await page.context.getTools(), await page.context.getTools()];
      return [first === second, first[0] === second[0]];
    },
  }),
  required({
    name: "list-is-snapshot",
    title: "A list and its tools do not change when the registrations do.",
    covers: ["G6"],
    needs: [UNREGISTERS],
    expected: ["a"],
    inPage: async (page) => {
      await page.register("a", { removable: true });
      const tools = await page.context.getTools();
      page.unregister("a");
      await page.register("b");
      return tools.map((tool) => tool.name);
    },
  }),
  required({
    name: "resolves-in-task",
    title: "getTools() resolves in a later task, not in a microtask.",
    covers: ["G6"],
    gives: "whether the listing settled without a new task",
    expected: false,
    inPage: async (page) => {
      let settled = false;
      void page.context.getTools().then(() => (settled = true));
      for (let turn = 0; turn < 100; turn++) await Promise.resolve();
      return settled;
    },
  }),
  required({
    name: "many-tools",
    title: "Three hundred tools are all listed.",
    covers: ["G2"],
    expected: 300,
    inPage: async (page) => {
      await Promise.all(Array.from({ length: 300 }, (_, index) => page.register(`t${index}`)));
      return (await page.names()).length;
    },
  }),
  required({
    name: "from-origins-must-be-sequence",
    title: "A fromOrigins given as one string is a TypeError.",
    covers: ["G1"],
    expected: "TypeError",
    inPage: (page) => page.outcome(() => page.context.getTools({ fromOrigins: "https://example.com" })),
  }),
  required({
    name: "failure-is-rejection",
    title: "A bad fromOrigins gives a rejected promise and never a throw.",
    covers: ["G1"],
    expected: "resolved",
    inPage: (page) =>
      page.outcome(() => void Promise.allSettled([page.context.getTools({ fromOrigins: ["*"] })])),
  }),
  required({
    name: "own-tools-always-listed",
    title: "A document's own tools are listed whatever fromOrigins and exposedTo say.",
    covers: ["G4"],
    needs: ["/exposure/exposed-to-trustworthy"],
    expected: [["a"], ["a"], ["a"]],
    inPage: async (page) => {
      await page.register("a", { exposedTo: ["https://example.com"] });
      return [
        await page.names([]),
        await page.names(["https://example.org"]),
        await page.names([origin, origin]),
      ];
    },
  }),
  required({
    name: "list-is-callers-own",
    title: "Emptying a listed array does not change the next listing.",
    covers: ["G6"],
    expected: ["a"],
    inPage: async (page) => {
      await page.register("a");
      (await page.context.getTools()).length = 0;
      return page.names();
    },
  }),
];
