import { required } from "../../harness/rule.ts";
import { EXECUTES, EXECUTE_TOOL, TAKES_OBJECT, UNREGISTERS } from "../prerequisites.ts";

export default [
  required({
    name: "duplicate-from-to-json",
    title: "If a schema's toJSON() registers the same name, the outer registration is refused.",
    covers: ["R8"],
    expected: ["InvalidStateError", ["inner"]],
    inPage: async (page) => {
      const toJSON = (): object => {
        void page.fate(page.register("a", { description: "inner" }));
        return {};
      };
      const outer = await page.outcome(page.register("a", { inputSchema: { toJSON } }));
      return [outer, (await page.context.getTools()).map((tool) => tool.description)];
    },
  }),
  required({
    name: "detach-from-to-json",
    title: "If a schema's toJSON() removes the owner's frame, the registration is an InvalidStateError.",
    covers: ["R8"],
    expected: "InvalidStateError",
    run: async ({ top }) => {
      await top.embed();
      return top.run((page) => {
        const { context } = page.child();
        const toJSON = (): object => {
          page.iframe().remove();
          return {};
        };
        return page.outcome(() => context.registerTool(page.define("a", { inputSchema: { toJSON } })));
      });
    },
  }),
  required({
    name: "abort-from-to-json",
    title: "If a schema's toJSON() aborts the signal, the registration rejects and leaves no tool.",
    covers: ["R9"],
    expected: ["AbortError", []],
    inPage: async (page) => {
      const toJSON = (): object => {
        page.unregister("a");
        return {};
      };
      return [
        await page.outcome(page.register("a", { removable: true, inputSchema: { toJSON } })),
        await page.names(),
      ];
    },
  }),
  required({
    name: "unregister-from-input",
    title: "If the input's toJSON() removes the tool, the call rejects and nothing runs.",
    covers: ["X9"],
    needs: [TAKES_OBJECT, UNREGISTERS],
    expected: ["rejected", []],
    inPage: async (page) => {
      await page.register("a", { removable: true });
      const toJSON = (): object => {
        page.unregister("a");
        return {};
      };
      return [await page.fate(page.call("a", { toJSON })), page.runs];
    },
  }),
  required({
    name: "callback-calls-itself",
    title: "A callback can call its own tool and wait for the result.",
    covers: ["X17"],
    needs: [EXECUTES],
    expected: { depth: 3 },
    inPage: async (page) => {
      let depth = 0;
      await page.register("a", { execute: () => (++depth < 3 ? page.use("a") : { depth }) });
      return page.use("a");
    },
  }),
  required({
    name: "callback-registers",
    title: "A tool that a callback registers is listed once the call resolves.",
    covers: ["R11"],
    needs: [EXECUTES],
    expected: ["a", "b"],
    inPage: async (page) => {
      await page.register("a", { execute: () => [void page.register("b")] });
      await page.use("a");
      return page.names();
    },
  }),
  required({
    name: "callback-unregisters-itself",
    title: "A callback that removes its own tool still delivers its result.",
    covers: ["U3"],
    needs: [EXECUTES, UNREGISTERS],
    expected: { done: true },
    inPage: async (page) => {
      await page.register("a", {
        removable: true,
        execute: async () => {
          page.unregister("a");
          await page.flush();
          return { done: true };
        },
      });
      return page.use("a");
    },
  }),
  required({
    name: "callback-aborts-its-call",
    title: "A callback that aborts its own call leaves the caller with the reason.",
    covers: ["A3"],
    needs: [EXECUTES, EXECUTE_TOOL],
    expected: "stop",
    inPage: async (page) => {
      const controller = new AbortController();
      await page.register("a", { execute: () => [controller.abort("stop")] });
      return page.outcome(page.call("a", {}, { signal: controller.signal }));
    },
  }),
];
