import { required } from "../../harness/rule.ts";
import { EXECUTES, EXECUTE_TOOL, TAKES_OBJECT } from "../prerequisites.ts";

const needs = [EXECUTES, EXECUTE_TOOL];

export default [
  required({
    name: "call-resolves",
    title: "A call runs its own tool once and resolves with the result.",
    covers: ["X11", "X14"],
    expected: [{ ran: "b" }, ["b"]],
    inPage: async (page) => {
      for (const name of ["a", "b", "c"]) await page.register(name);
      return [await page.result(page.call("b", {})), page.runs];
    },
  }),
  required({
    name: "takes-object",
    title: "executeTool() takes its input as an object.",
    covers: ["X1"],
    needs,
    expected: { n: 1 },
    inPage: async (page) => {
      await page.register("a", { execute: (input) => input });
      return page.result(page.context.executeTool(await page.tool("a"), { n: 1 }));
    },
  }),
  required({
    name: "refuses-json-string",
    title: "Input given as JSON text is a TypeError.",
    covers: ["X1"],
    needs,
    expected: "TypeError",
    inPage: async (page) => {
      await page.register("a");
      return page.outcome(page.context.executeTool(await page.tool("a"), "{}"));
    },
  }),
  required({
    name: "refuses-primitives",
    title: "Input that is null, a number or a boolean is a TypeError.",
    covers: ["X1"],
    needs,
    expected: ["TypeError", "TypeError", "TypeError"],
    inPage: async (page) => {
      await page.register("a");
      const tool = await page.tool("a");
      return Promise.all(
        [null, 1, true].map((input) => page.outcome(() => page.context.executeTool(tool, input))),
      );
    },
  }),
  required({
    name: "refuses-non-tool",
    title: "A name, null or an empty object in place of a Tool is a TypeError.",
    covers: ["X1"],
    needs,
    expected: ["TypeError", "TypeError", "TypeError"],
    inPage: async (page) => {
      await page.register("a");
      return Promise.all(
        ["a", null, {}].map((tool) => page.outcome(() => page.context.executeTool(tool, {}))),
      );
    },
  }),
  required({
    name: "refuses-look-alike",
    title: "An object with a Tool's name, description, origin and window is still a TypeError.",
    covers: ["X1"],
    needs,
    expected: "TypeError",
    inPage: async (page) => {
      await page.register("a");
      const { name, title, description, origin } = await page.tool("a");
      // No null members: a runtime that takes a dictionary would refuse those for another reason.
      const copy: object = { name, title, description, origin, window, source: window };
      return page.outcome(page.call(copy as WebMCP.Tool));
    },
  }),
  required({
    name: "failures-are-rejections",
    title: "A bad tool or input gives a rejected promise and never a throw.",
    covers: ["X1", "X5"],
    needs,
    expected: ["resolved", "resolved"],
    inPage: async (page) => {
      await page.register("a");
      return Promise.all(
        [[null], [await page.tool("a"), { n: 1n }]].map((parameters) =>
          page.fate(() => void Promise.allSettled([page.context.executeTool(...parameters)])),
        ),
      );
    },
  }),
  required({
    name: "input-array",
    title: "An array is accepted as input.",
    covers: ["X1"],
    needs,
    expected: [1, 2],
    inPage: async (page) => {
      await page.register("a", { execute: (input) => input });
      return page.result(page.call("a", [1, 2]));
    },
  }),
  required({
    name: "input-omitted",
    title: "Omitted or undefined input reaches the callback as an empty object.",
    covers: ["X4"],
    needs,
    expected: [{ input: {} }, { input: {} }],
    inPage: async (page) => {
      await page.register("a", { execute: (input) => ({ input }) });
      const tool = await page.tool("a");
      return [
        await page.result(() => page.context.executeTool(tool)),
        await page.result(() => page.context.executeTool(tool, undefined)),
      ];
    },
  }),
  required({
    name: "input-is-copy",
    title: "The callback gets a deep copy, so its changes do not reach the caller's object.",
    covers: ["X11"],
    needs: [TAKES_OBJECT],
    gives: "the caller's input after the callback changed its own",
    expected: { nested: { n: 1 } },
    inPage: async (page) => {
      await page.register("a", { execute: (input) => Object.assign(input.nested ?? {}, { n: 2 }) });
      const input = { nested: { n: 1 } };
      await page.call("a", input);
      return input;
    },
  }),
  required({
    name: "input-follows-json",
    title: "Input passes through JSON: a Date becomes text, NaN becomes null and undefined drops out.",
    covers: ["X5"],
    needs: [TAKES_OBJECT],
    expected: [
      ["date", "string"],
      ["nan", "object"],
    ],
    inPage: async (page) => {
      await page.register("a", {
        execute: (input) => Object.entries(input).map(([key, value]) => [key, typeof value]),
      });
      return page.result(page.call("a", { date: new Date(0), nan: Number.NaN, gone: undefined }));
    },
  }),
  required({
    name: "input-read-at-call",
    title: "Changing the input right after the call does not change what the callback gets.",
    covers: ["X5"],
    needs: [TAKES_OBJECT],
    expected: { n: 1 },
    inPage: async (page) => {
      await page.register("a", { execute: (input) => input });
      const input = { n: 1 };
      const call = page.call(await page.tool("a"), input);
      input.n = 2;
      return page.result(call);
    },
  }),
  required({
    name: "input-unserializable",
    title: "Input that is circular, holds a BigInt or has no JSON text is a TypeError.",
    covers: ["X5"],
    needs: [TAKES_OBJECT],
    expected: ["TypeError", "TypeError", "TypeError"],
    inPage: async (page) => {
      await page.register("a");
      const circular: Record<string, unknown> = {};
      circular.self = circular;
      return Promise.all(
        [circular, { n: 1n }, { toJSON: () => undefined }].map((input) =>
          page.outcome(page.call("a", input)),
        ),
      );
    },
  }),
  required({
    name: "input-error-passed-on",
    title: "An error thrown while the input is serialized is the rejection.",
    covers: ["X5"],
    needs: [TAKES_OBJECT],
    expected: "RangeError",
    inPage: async (page) => {
      await page.register("a");
      const toJSON = (): never => {
        throw new RangeError();
      };
      return page.outcome(page.call("a", { toJSON }));
    },
  }),
  required({
    name: "input-not-object-refused",
    title: "Input whose JSON is a string, a number or null never reaches the callback.",
    covers: ["X12"],
    needs,
    expected: [["rejected", "rejected", "rejected"], []],
    inPage: async (page) => {
      await page.register("a");
      return [
        await Promise.all(["text", 1, null].map((json) => page.fate(page.call("a", { toJSON: () => json })))),
        page.runs,
      ];
    },
  }),
  required({
    name: "input-not-object-error",
    title: "Input whose JSON is not an object is a DataError.",
    covers: ["X12"],
    needs,
    expected: "DataError",
    inPage: async (page) => {
      await page.register("a");
      return page.outcome(page.call("a", { toJSON: () => 1 }));
    },
  }),
  required({
    name: "input-not-validated",
    title: "Input that breaks the schema reaches the callback unchanged.",
    covers: ["X13"],
    needs,
    expected: { n: "1", extra: true },
    inPage: async (page) => {
      const properties = { n: { type: "number" }, q: { type: "string", default: "x" } };
      await page.register("a", {
        inputSchema: { type: "object", properties, required: ["q"], additionalProperties: false },
        execute: (input) => input,
      });
      return page.result(page.call("a", { n: "1", extra: true }));
    },
  }),
  required({
    name: "input-keeps-values",
    title: "Null, empty and false values, white space and a __proto__ key all reach the callback.",
    covers: ["X11"],
    needs,
    expected: '{"a":null,"b":"","c":false,"d":0,"e":" <é> ","__proto__":[{}]}',
    inPage: async (page) => {
      await page.register("a", { execute: (input) => input });
      return page.call("a", JSON.parse('{"a":null,"b":"","c":false,"d":0,"e":" <é> ","__proto__":[{}]}'));
    },
  }),
];
