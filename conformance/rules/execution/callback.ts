import { observed, required } from "../../harness/rule.ts";
import { CALLBACK_SIGNAL, EXECUTES } from "../prerequisites.ts";

const needs = [EXECUTES];

export default [
  required({
    name: "callback-in-later-task",
    title: "The callback runs in a later task, not during the call or in a microtask.",
    covers: ["X11"],
    needs,
    gives: "the tools whose callback ran without a new task",
    expected: [],
    inPage: async (page) => {
      await page.register("a");
      const call = page.call(await page.tool("a"));
      for (let turn = 0; turn < 100; turn++) await Promise.resolve();
      const early = [...page.runs];
      await call;
      return early;
    },
  }),
  required({
    name: "callback-signal",
    title: "The callback's second argument holds a signal that is not aborted.",
    covers: ["X11"],
    needs,
    expected: [true, false],
    inPage: async (page) => {
      await page.hold("a");
      await page.begin("a");
      const { signal } = await page.held();
      return [signal instanceof AbortSignal, signal?.aborted];
    },
  }),
  required({
    name: "callback-signal-is-new",
    title: "Each call gets a new signal, which is neither the caller's nor the registration's.",
    covers: ["X11"],
    needs: [CALLBACK_SIGNAL],
    expected: 3,
    inPage: async (page) => {
      const { signal } = new AbortController();
      const signals = new Set([signal]);
      await page.register("a", { signal, execute: (_input, options) => signals.add(options.signal).size });
      await page.call("a", {}, { signal });
      await page.call("a", {}, { signal });
      return signals.size;
    },
  }),
  required({
    name: "callback-has-no-receiver",
    title: "The callback is called without a this value.",
    covers: ["X11"],
    needs,
    expected: ["undefined"],
    inPage: async (page) => {
      await page.register("a", {
        execute(this: unknown) {
          return [typeof this];
        },
      });
      return page.use("a");
    },
  }),
  required({
    name: "thenable-awaited",
    title: "A thenable returned by the callback is awaited.",
    covers: ["X14"],
    needs,
    expected: { late: true },
    inPage: async (page) => {
      const foreign = Promise.resolve({ late: true });
      await page.register("a", {
        execute: () =>
          new Proxy({}, { get: (_target, key) => (key === "then" ? foreign.then.bind(foreign) : undefined) }),
      });
      return page.use("a");
    },
  }),
  required({
    name: "handle-is-reusable",
    title: "A handle runs its tool again on every call, also with the same input.",
    covers: ["X11", "U1"],
    needs,
    expected: ["a", "a", "a"],
    inPage: async (page) => {
      await page.register("a", { annotations: { readOnlyHint: true } });
      const tool = await page.tool("a");
      for (let count = 0; count < 3; count++) await page.call(tool);
      return page.runs;
    },
  }),
  required({
    name: "failure-keeps-tool",
    title: "A failed call is not retried, and the tool still works afterwards.",
    covers: ["X16", "U1"],
    needs,
    expected: { calls: 2 },
    inPage: async (page) => {
      let calls = 0;
      await page.register("a", {
        execute: ({ fail }) => {
          calls++;
          return fail ? Promise.reject(new Error()) : { calls };
        },
      });
      await page.fate(page.call("a", { fail: true }));
      return page.use("a");
    },
  }),
  required({
    name: "hints-do-not-gate",
    title: "A tool with every annotation set is listed and runs like any other.",
    covers: ["X11", "R13"],
    needs,
    expected: { ran: "a" },
    inPage: async (page) => {
      await page.register("a", {
        annotations: {
          readOnlyHint: true,
          untrustedContentHint: true,
          consequentialHint: true,
          debugging: true,
        },
      });
      return page.use("a");
    },
  }),
  required({
    name: "slow-call",
    title: "A call that takes two seconds is not timed out.",
    covers: ["X17"],
    needs,
    expected: { late: true },
    inPage: async (page) => {
      await page.register("a", {
        execute: () => new Promise((resolve) => setTimeout(resolve, 2100, { late: true })),
      });
      return page.use("a");
    },
  }),
  required({
    name: "input-is-new",
    title: "Each call gets an input object of its own, also when the input is omitted.",
    covers: ["X4", "X11"],
    needs: ["/execution/input-omitted"],
    expected: [[], []],
    inPage: async (page) => {
      await page.register("a", {
        execute: (input) => {
          const keys = Object.keys(input);
          input.seen = true;
          return keys;
        },
      });
      const tool = await page.tool("a");
      return [
        await page.result(page.context.executeTool(tool)),
        await page.result(page.context.executeTool(tool)),
      ];
    },
  }),
  observed({
    name: "user-activation",
    title: "Whether the callback runs with user activation.",
    needs,
    inPage: async (page) => {
      await page.register("a", { execute: () => [navigator.userActivation.isActive] });
      return page.use("a");
    },
  }),
];
