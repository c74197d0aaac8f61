import { inspect } from "node:util";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { controlProps, defineFormTool, handleForm, ok, parseValues, text, wholeNumber } from "../index";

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

const formOf = (shape) => defineFormTool({ ...tool, input: z.object(shape) });

test("a box that is not ticked is false, and only one that must be ticked is required", async () => {
  const form = formOf({
    news: z.boolean(),
    gift: z._default(z.boolean(), true),
    due: z.nullable(z.string()),
  });
  expect(parseValues(form, { due: [""] })).toEqual(ok({ input: { news: false, gift: false, due: null } }));
  expect(parseValues(form, { news: ["on"], gift: ["yes"] }).input).toEqual({
    news: true,
    gift: true,
    due: null,
  });
  for (const name of ["news", "due"]) expect(controlProps(form, name).required).toBe(false);

  const terms = formOf({ agreed: z.literal(true) });
  expect(controlProps(terms, "agreed").required).toBe(true);
  expect(parseValues(terms, {})).toMatchObject({ code: "invalid_input" });
});

test("a problem with one of a group's values is filed under the group", () => {
  expect(parseValues(tool, { count: ["1"], colors: ["red", "mauve"] }).fields).toEqual({
    colors: "colors[1] must be one of: red, blue.",
  });
});

test("a date control and an asynchronous check both work", async () => {
  const name = z.string().check(z.refine(async (typed) => typed !== "root", { error: "is taken" }));
  const form = formOf({ name, on: z.coerce.date() });
  const sent = async (query) => (await handleForm(form, posted(query), echo)).result;
  expect(await sent("name=ada&on=2027-03-15")).toEqual(
    ok({ input: { name: "ada", on: new Date("2027-03-15") } }),
  );
  expect(await sent("name=root&on=2027-03-15")).toMatchObject({ error: "name is taken." });
});

test("a redirect passes through", async () => {
  const { redirect } = await import("next/navigation");
  await expect(handleForm(tool, posted("count=2"), async () => redirect("/next"))).rejects.toThrow(
    "NEXT_REDIRECT",
  );
});
