// An optional argument can be left out or be empty, and a runtime can be wrong in just one of those ways.
import { required } from "../../harness/rule.ts";
import { CALLBACK_SIGNAL, TAKES_OBJECT, TOOLACTIVATED } from "../prerequisites.ts";

export default [
  ...(
    [
      ["one-argument", "a tool alone", []],
      ["two-arguments", "a tool and input", [{}]],
      ["three-arguments", "a tool, input and empty options", [{}, {}]],
    ] as const
  ).map(([name, given, rest]) =>
    required({
      name,
      title: `executeTool() with ${given} gives the callback a signal, fires toolactivated, and resolves or rejects.`,
      covers: ["X11", "X14", "X16"],
      needs: [TAKES_OBJECT, CALLBACK_SIGNAL, TOOLACTIVATED],
      expected: { result: '{"input":{},"signal":true}', failure: "rejected", activated: 2 },
      run: ({ top }) =>
        top.run(async (page, rest) => {
          page.listen();
          await page.register("a", {
            execute: (input, options?) => ({ input, signal: options?.signal instanceof AbortSignal }),
          });
          await page.register("b", { execute: () => Promise.reject(new Error()) });
          return {
            result: await page.context.executeTool(await page.tool("a"), ...rest),
            failure: await page.fate(page.context.executeTool(await page.tool("b"), ...rest)),
            activated: await page.count("toolactivated", 2),
          };
        }, rest),
    }),
  ),
  required({
    name: "undefined-options",
    title: "An option that is undefined counts as left out, in all three methods.",
    covers: ["R1", "G1", "X1"],
    needs: [TAKES_OBJECT],
    expected: { ran: "a" },
    inPage: async (page) => {
      await page.context.registerTool(page.define("a"), { exposedTo: undefined, signal: undefined });
      const [tool] = await page.context.getTools({ fromOrigins: undefined });
      return page.result(page.context.executeTool(tool, {}, { signal: undefined }));
    },
  }),
  required({
    name: "input-undefined",
    title: "Input that is undefined counts as left out, so options can be given without it.",
    covers: ["X4"],
    needs: ["/execution/input-omitted"],
    expected: {},
    inPage: async (page) => {
      await page.register("a", { execute: (input) => input });
      return page.result(page.context.executeTool(await page.tool("a"), undefined, {}));
    },
  }),
];
