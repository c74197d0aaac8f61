import { observed, required } from "../../harness/rule.ts";
import { CALLBACK_SIGNAL, EXECUTES, EXECUTE_TOOL, UNREGISTERS } from "../prerequisites.ts";
import { callInFlight, finishCall, pendingResult } from "../scenes.ts";

const needs = [EXECUTES, UNREGISTERS];

export default [
  required({
    name: "stale-handle-rejects",
    title: "A handle to a removed tool rejects and runs nothing.",
    covers: ["X9"],
    needs,
    expected: ["rejected", []],
    inPage: async (page) => {
      await page.register("a", { removable: true });
      const tool = await page.tool("a");
      page.unregister("a");
      return [await page.fate(page.call(tool)), page.runs];
    },
  }),
  required({
    name: "stale-handle-error",
    title: "A handle to a removed tool is a NotFoundError.",
    covers: ["X9"],
    needs,
    expected: "NotFoundError",
    inPage: async (page) => {
      await page.register("a", { removable: true });
      const tool = await page.tool("a");
      page.unregister("a");
      return page.outcome(page.call(tool));
    },
  }),
  required({
    name: "stale-handle-skips-successor",
    title: "A handle never runs a later tool of the same name, even an identical one.",
    covers: ["X10", "R11"],
    needs,
    expected: [],
    inPage: async (page) => {
      await page.register("a", { removable: true });
      const tool = await page.tool("a");
      page.unregister("a");
      await page.register("a", { removable: true });
      await page.fate(page.call(tool));
      return page.runs;
    },
  }),
  required({
    name: "replaced-handle-error",
    title: "A handle is a NotFoundError once the very same dictionary was removed and registered again.",
    covers: ["X10", "R11"],
    needs,
    expected: "NotFoundError",
    inPage: async (page) => {
      const dictionary = page.define("a");
      const controller = new AbortController();
      await page.context.registerTool(dictionary, { signal: controller.signal });
      const tool = await page.tool("a");
      controller.abort();
      await page.context.registerTool(dictionary);
      return page.outcome(page.call(tool));
    },
  }),
  required({
    name: "new-handle-runs-successor",
    title: "After a replacement, a new handle runs the new callback.",
    covers: ["X10"],
    needs,
    expected: { version: 2 },
    inPage: async (page) => {
      await page.register("a", { removable: true });
      await page.use("a");
      page.unregister("a");
      await page.register("a", { removable: true, execute: () => ({ version: 2 }) });
      return page.use("a");
    },
  }),
  required({
    name: "handle-survives-other-changes",
    title: "A handle still works after other tools come and go.",
    covers: ["X10"],
    needs,
    expected: { ran: "b" },
    inPage: async (page) => {
      await page.register("a", { removable: true });
      await page.register("b");
      const tool = await page.tool("b");
      page.unregister("a");
      await page.register("c");
      return page.result(page.call(tool));
    },
  }),
  required({
    name: "call-then-unregister",
    title: "A tool removed in the tick of the call does not run.",
    covers: ["X10"],
    needs,
    expected: ["rejected", []],
    inPage: async (page) => {
      await page.register("a", { removable: true });
      const call = page.call(await page.tool("a"));
      page.unregister("a");
      return [await page.fate(call), page.runs];
    },
  }),
  required({
    name: "call-then-replace",
    title: "If a tool is replaced in the tick of the call, neither version runs.",
    covers: ["X10"],
    needs,
    expected: [],
    inPage: async (page) => {
      await page.register("a", { removable: true });
      const call = page.call(await page.tool("a"));
      page.unregister("a");
      await Promise.all([page.register("a", { removable: true }), page.fate(call)]);
      return page.runs;
    },
  }),
  required({
    name: "unregister-mid-call",
    title: "A call that has started delivers its result after its tool is removed.",
    covers: ["U3"],
    needs,
    expected: { done: true },
    run: async ({ top }) => {
      await callInFlight(top, top, { removable: true });
      await top.page.unregister("slow");
      await top.page.flush();
      await finishCall(top);
      return pendingResult(top);
    },
  }),
  required({
    name: "unregister-does-not-cancel",
    title: "Removing a tool neither aborts a running call's signal nor fires toolcancel.",
    covers: ["U3"],
    needs: [CALLBACK_SIGNAL],
    expected: [0, false],
    inPage: async (page) => {
      page.listen();
      await page.hold("a", { removable: true });
      await page.begin("a");
      const { signal } = await page.held();
      page.unregister("a");
      return [await page.count("toolcancel", 0), signal?.aborted];
    },
  }),
  required({
    name: "concurrent-calls",
    title: "Three calls of one tool run at once, and each gets its own result in any order.",
    covers: ["X17"],
    needs: [EXECUTES],
    expected: [[0], [1], [2]],
    inPage: async (page) => {
      await page.hold("a");
      const calls = [];
      for (const index of [0, 1, 2]) {
        calls.push(page.call("a"));
        await page.held(index);
      }
      for (const index of [2, 0, 1]) (await page.held(index)).finish([index]);
      return Promise.all(calls.map(page.result));
    },
  }),
  required({
    name: "pending-call-blocks-nothing",
    title: "While one call is pending, another tool can be registered, listed and run.",
    covers: ["X17"],
    needs: [EXECUTES],
    expected: { ran: "b" },
    run: async ({ top }) => {
      await callInFlight(top, top);
      await top.page.register("b");
      return top.page.use("b");
    },
  }),
  required({
    name: "burst-of-calls",
    title: "Two hundred calls in one tick each get their own result.",
    covers: ["X17"],
    needs: [EXECUTES],
    expected: 200,
    inPage: async (page) => {
      await page.register("a", { execute: (input) => input });
      const tool = await page.tool("a");
      const results = await Promise.all(Array.from({ length: 200 }, (_, n) => page.call(tool, { n })));
      return results.filter((result, n) => result === `{"n":${n}}`).length;
    },
  }),
  required({
    name: "call-then-abort-rejects",
    title: "A call aborted in its own tick rejects with the reason.",
    covers: ["A3"],
    needs: [EXECUTES, EXECUTE_TOOL],
    expected: "stop",
    inPage: async (page) => {
      await page.register("a");
      const controller = new AbortController();
      const call = page.call(await page.tool("a"), {}, { signal: controller.signal });
      controller.abort("stop");
      return page.outcome(call);
    },
  }),
  observed({
    name: "call-then-abort-starts",
    title: "Whether a call aborted in its own tick still starts, which the draft leaves to parallel steps.",
    needs: [EXECUTES],
    inPage: async (page) => {
      await page.register("a");
      const controller = new AbortController();
      const call = page.call(await page.tool("a"), {}, { signal: controller.signal });
      controller.abort();
      await page.fate(call);
      await page.flush();
      return page.runs.length > 0;
    },
  }),
];
