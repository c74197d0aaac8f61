import { inspect } from "node:util";
import { notFound, redirect } from "next/navigation";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import * as z from "zod/mini";
import * as root from "../index";
import { defineAction } from "./index";

const input = z.object({ email: z.string() });

test("bad input never reaches the handler", async () => {
  const handler = vi.fn();
  const action = root.defineAction(input, handler);
  for (const sent of [undefined, null, [], "text", { email: {} }, { email: "a", admin: true }]) {
    expect(await action(sent)).toMatchObject({ code: "invalid_input" });
  }
  expect(handler).not.toHaveBeenCalled();
});

test("a schema with no JSON form still checks an action's input, within the limits", async () => {
  const action = defineAction(v.object({ due: v.nullable(v.string()), file: v.file() }), ({ due, file }) =>
    root.ok({ due, name: file.name }),
  );
  const file = new File(["x"], "a.txt");
  expect(await action({ due: null, file })).toEqual({ ok: true, due: null, name: "a.txt" });
  expect(await action({ due: 5, file })).toMatchObject({ code: "invalid_input" });
  expect(await action({ due: "x".repeat(60_000), file })).toMatchObject({
    error: expect.stringContaining("limit"),
  });
});

test("a throw becomes unavailable, and neither the reply nor the log has what was sent", async () => {
  using log = vi.spyOn(console, "error").mockReturnValue();
  const action = defineAction(input, ({ email }) => Promise.reject(new Error(`Key (email)=(${email})`)));
  const reply = await action({ email: "ada@example.com" });
  expect(reply).toMatchObject({ code: "unavailable", isError: true });
  expect(log).toHaveBeenCalledOnce();
  expect(inspect([reply, log.mock.calls])).not.toContain("ada@");
});

test.each([
  ["redirect()", () => redirect("/next")],
  ["notFound()", notFound],
  ["a thrown Response", () => Promise.reject(Response.redirect("https://example.com/"))],
])("%s passes through", async (_what, leave) => {
  const thrown = await (async () => leave())().catch((caught) => caught);
  await expect(defineAction(input, () => Promise.reject(thrown))({ email: "a" })).rejects.toBe(thrown);
});
