// `run` needs no browser. For a tool that asks first, also pass `confirm: async () => ok({})`.
import { expect, test, vi } from "vitest";
import { greetTool } from "./greet.tool";

test("it shows the greeting and returns it", async () => {
  const context = vi.fn();
  expect(await greetTool.run({ name: "Ada" }, { context })).toEqual({ ok: true, greeting: "Hello, Ada." });
  expect(context).toHaveBeenCalledWith("Hello, Ada.");
});

test("it refuses a misspelt argument, and shows nothing", async () => {
  const context = vi.fn();
  expect(await greetTool.run({ nmae: "Ada" }, { context })).toMatchObject({ code: "invalid_input" });
  expect(context).not.toHaveBeenCalled();
});
