import { required } from "../../harness/rule.ts";
import { EXECUTES, EXECUTE_TOOL } from "../prerequisites.ts";

const needs = [EXECUTES, EXECUTE_TOOL];

export default [
  required({
    name: "result-is-json-text",
    title: "An object comes back as its compact JSON text.",
    covers: ["X14"],
    needs,
    expected: '{"b":[1,null],"a":"é😀"}',
    inPage: async (page) => {
      await page.register("a", { execute: async () => ({ b: [1, null], a: "é😀" }) });
      return page.call("a");
    },
  }),
  required({
    name: "result-string-quoted",
    title: "A string comes back with its quotes.",
    covers: ["X14"],
    needs,
    expected: '"hi"',
    inPage: async (page) => {
      await page.register("a", { execute: () => "hi" });
      return page.call("a");
    },
  }),
  required({
    name: "result-empty-string",
    title: "An empty string comes back as two quotes.",
    covers: ["X14"],
    needs,
    expected: '""',
    inPage: async (page) => {
      await page.register("a", { execute: () => "" });
      return page.call("a");
    },
  }),
  required({
    name: "result-primitives",
    title: "null, false and numbers come back as their JSON text.",
    covers: ["X14"],
    needs,
    expected: ["null", "false", "0", "1.5"],
    inPage: async (page) => {
      await page.register("a", { execute: ({ value }) => value });
      return Promise.all([null, false, 0, 1.5].map((value) => page.call("a", { value })));
    },
  }),
  required({
    name: "result-nan",
    title: "NaN comes back as the JSON text null.",
    covers: ["X14"],
    needs,
    expected: "null",
    inPage: async (page) => {
      await page.register("a", { execute: () => Number.NaN });
      return page.call("a");
    },
  }),
  required({
    name: "result-follows-json",
    title: "toJSON() applies to a result, and a Map or an Error has no members.",
    covers: ["X14"],
    needs,
    expected: [[7], {}, {}],
    inPage: async (page) => {
      await page.register("a", { execute: () => [{ toJSON: () => [7] }, new Map([[1, 2]]), new Error("x")] });
      return page.use("a");
    },
  }),
  required({
    name: "result-large",
    title: "A megabyte passes whole in both directions.",
    covers: ["X14"],
    needs,
    expected: 1_000_011,
    inPage: async (page) => {
      await page.register("a", { execute: (input) => input });
      return (await page.call("a", { text: "x".repeat(1_000_000) }))?.length;
    },
  }),
  required({
    name: "result-not-validated",
    title: "A result that breaks outputSchema is delivered.",
    covers: ["X13"],
    // A runtime that ignores outputSchema would pass without having been asked.
    needs: [...needs, "/discovery/output-schema"],
    expected: { ran: "a" },
    inPage: async (page) => {
      await page.register("a", { outputSchema: { type: "number" } });
      return page.use("a");
    },
  }),
  required({
    name: "result-undefined",
    title: "A callback that returns undefined is an OperationError.",
    covers: ["X15"],
    needs,
    expected: "OperationError",
    inPage: async (page) => {
      await page.register("a", { execute: () => undefined });
      return page.outcome(page.call("a"));
    },
  }),
  required({
    name: "result-function-or-bigint",
    title: "A function or a BigInt as the result is an OperationError.",
    covers: ["X15"],
    needs,
    expected: ["OperationError", "OperationError"],
    inPage: async (page) => {
      await page.register("a", { execute: () => () => 1 });
      await page.register("b", { execute: () => 1n });
      return [await page.outcome(page.call("a")), await page.outcome(page.call("b"))];
    },
  }),
  required({
    name: "result-symbol",
    title: "A Symbol as the result is an OperationError.",
    covers: ["X15"],
    needs,
    expected: "OperationError",
    inPage: async (page) => {
      await page.register("a", { execute: () => Symbol() });
      return page.outcome(page.call("a"));
    },
  }),
  required({
    name: "result-circular-rejects",
    title: "A circular result rejects the call.",
    covers: ["X15"],
    needs,
    expected: "rejected",
    inPage: async (page) => {
      await page.register("a", { execute: (input) => Object.assign(input, { input }) });
      return page.fate(page.call("a"));
    },
  }),
  required({
    name: "result-unserializable-error",
    title: "A result whose serialization throws is an OperationError.",
    covers: ["X15"],
    needs,
    expected: "OperationError",
    inPage: async (page) => {
      await page.register("a", { execute: () => ({ n: 1n }) });
      return page.outcome(page.call("a"));
    },
  }),
  required({
    name: "failure-rejects",
    title: "A callback that throws or rejects makes the call reject.",
    covers: ["X16"],
    needs,
    expected: ["rejected", "rejected"],
    inPage: async (page) => {
      await page.register("a", { execute: () => JSON.parse("{") });
      await page.register("b", { execute: () => Promise.reject(new Error()) });
      return [await page.fate(page.call("a")), await page.fate(page.call("b"))];
    },
  }),
  required({
    name: "throw-error",
    title: "A callback that throws is an OperationError.",
    covers: ["X16"],
    needs,
    expected: "OperationError",
    inPage: async (page) => {
      await page.register("a", { execute: () => JSON.parse("{") });
      return page.outcome(page.call("a"));
    },
  }),
  required({
    name: "rejection-error",
    title: "A callback that rejects is an OperationError, even if its reason is another DOMException.",
    covers: ["X16"],
    needs,
    expected: "OperationError",
    inPage: async (page) => {
      await page.register("a", { execute: () => Promise.reject(new DOMException("", "AbortError")) });
      return page.outcome(page.call("a"));
    },
  }),
  required({
    name: "failure-reveals-nothing",
    title: "The caller gets a DOMException that holds nothing of the callback's error.",
    covers: ["X16"],
    needs,
    expected: { domException: true, leaks: false },
    inPage: async (page) => {
      await page.register("a", { execute: () => Promise.reject(new Error("hunter2")) });
      return page.call("a").catch((error: Error) => ({
        domException: error instanceof DOMException,
        leaks: [error.message, error.stack, error.cause].some((part) => String(part).includes("hunter2")),
      }));
    },
  }),
  required({
    name: "failure-is-handled",
    title: "A failing callback raises no error or unhandledrejection event.",
    covers: ["X16"],
    needs,
    expected: [],
    inPage: async (page) => {
      await page.register("a", { execute: () => JSON.parse("{") });
      await page.register("b", { execute: () => Promise.reject(new Error()) });
      await page.use("a");
      await page.use("b");
      await page.flush();
      return page.uncaught;
    },
  }),
  required({
    name: "result-json-string",
    title: "A string that is itself JSON text is serialized again.",
    covers: ["X14"],
    needs,
    expected: '"{\\"a\\":1}"',
    inPage: async (page) => {
      await page.register("a", { execute: () => '{"a":1}' });
      return page.call("a");
    },
  }),
  required({
    name: "result-not-interpreted",
    title: "A returned Error, or an object that reports a failure, is a result like any other.",
    covers: ["X14"],
    needs,
    expected: [{}, { isError: true, error: "no", content: [{ type: "text", text: "no" }] }],
    inPage: async (page) => {
      await page.register("a", { execute: () => new Error("no") });
      await page.register("b", {
        execute: () => ({ isError: true, error: "no", content: [{ type: "text", text: "no" }] }),
      });
      return [await page.use("a"), await page.use("b")];
    },
  }),
];
