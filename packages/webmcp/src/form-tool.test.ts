import { inspect } from "node:util";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { text, wholeNumber } from "./fields";
import { defineFormTool, handleForm } from "./form-tool";
import { ok } from "./result";

const tool = defineFormTool({
  name: "order",
  title: "Order",
  description: "Orders.",
  autosubmit: true,
  input: z.object({
    count: wholeNumber({ min: 1, max: 9, description: "How many." }),
    colors: z.array(z.enum(["red", "blue"])),
    gift: z.optional(z.boolean()),
    note: z.optional(text({ max: 20, multiline: true, description: "A note." })),
  }),
});

function posted(query) {
  const data = new FormData();
  for (const [name, value] of new URLSearchParams(query)) data.append(name, value);
  return data;
}
const echo = async (input) => ok({ input });

test("controls arrive as the schema's types, and React's own fields are ignored", async () => {
  const state = await handleForm(
    tool,
    posted("count=2&colors=red&gift=on&note=a%0D%0Ab&$ACTION_KEY=k"),
    echo,
  );
  expect(state).toEqual({ result: ok({ input: { count: 2, colors: ["red"], gift: true, note: "a\nb" } }) });
});

test("a refusal hands back exactly what was typed, and runs nothing", async () => {
  const execute = vi.fn();
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "grapheme" }), async (note) => {
      const { result, values } = await handleForm(tool, posted({ count: "0", note }), execute);
      expect(result.fields.count).toBe("count must be at least 1.");
      expect(values).toEqual({ count: ["0"], colors: [], gift: [], note: [note] });
    }),
    { seed: 1 },
  );
  expect(execute).not.toHaveBeenCalled();
});

test("a thrown error is logged, and becomes unavailable without its details", async () => {
  using log = vi.spyOn(console, "error").mockImplementation(() => {});
  const state = await handleForm(tool, posted("count=2"), () =>
    Promise.reject(new Error("postgres://secret")),
  );
  expect(state).toMatchObject({ result: { code: "unavailable" }, values: { count: ["2"] } });
  expect(JSON.stringify(state)).not.toContain("secret");
  expect(log).toHaveBeenCalledOnce();
  expect(inspect(log.mock.calls)).not.toContain("secret");
});
