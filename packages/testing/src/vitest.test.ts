import { askFirst, defineTool, offerTool, ok } from "@webmcp-reference/webmcp/core";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { callTool, stubModelContext } from "./vitest.ts";

const mcp = (text, isError) => ({ content: [{ type: "text", text }], isError });

test.each([
  { ok: true },
  { success: true, error: null },
  mcp("Done"),
  "Error rate: 2%",
  [],
  { status: "failed", id: 7 },
])("%j is a success", (result) => {
  expect(result).toSucceed();
  expect(result).not.toFailWith(/./);
});

test.each([
  { ok: false, code: "sold_out", error: "It is sold out." },
  { error: { code: "sold_out", message: "It is sold out." } },
  mcp('{ "code": "sold_out", "message": "It is sold out." }', true),
])("%j is a failure", (result) => {
  expect(result).toFailWith("sold_out");
  expect(result).toFailWith(/sold out/);
  expect(result).not.toFailWith("declined");
  expect(result).not.toSucceed();
});

test("a matcher shows the result, and refuses a call that was not awaited", () => {
  expect(() => expect("Error: no stock").toSucceed()).toThrow(/to be a success.*no stock/s);
  expect(() => expect(Promise.resolve({ ok: false })).toSucceed()).toThrow(/Await the call/);
  expect(null).not.toSucceed();
});

test("a bare tool gets and gives JSON, and its confirm is answered", async () => {
  const tool = {
    name: "pay",
    execute: ({ on }) => ({ ok: confirm("Pay?"), on: typeof on, at: new Date(0) }),
  };
  const paid = await callTool(tool, { on: new Date() }, { answer: "approve" });
  expect(paid).toEqual({ ok: true, on: "string", at: "1970-01-01T00:00:00.000Z" });
  expect(await callTool(tool, {}, { answer: "decline" })).not.toSucceed();
  await expect(callTool(tool)).rejects.toThrow(/pay asked "Pay\?"/);
  await expect(callTool({ name: "quiet", execute: () => 1 }, {}, { answer: "approve" })).rejects.toThrow(
    /asked nothing/,
  );
  await expect(callTool({ name: "empty", execute() {} })).rejects.toThrow(/cannot be written as JSON/);
});

const annotations = { readOnlyHint: false, untrustedContentHint: false, consequentialHint: true };
const input = z.object({ copies: z.int().max(5) });

test("a defined tool validates, asks, and commits only when approved", async () => {
  const sold = vi.fn(async () => ok({ done: { order: 1 } }));
  const order = defineTool({
    name: "order",
    description: "Orders copies.",
    annotations,
    input,
    execute: askFirst({
      quote: async ({ copies }) => ok({ figures: { total: copies * 14 }, token: {} }),
      question: ({ total }) => ({ title: `Pay $${total}?`, rows: [], approveLabel: "Pay" }),
      commit: sold,
    }),
  });
  expect(await callTool(order, { copies: 9 })).toFailWith("invalid_input");
  expect(await callTool(order, { copies: 2 }, { answer: "decline" })).toFailWith("declined");
  expect(sold).not.toHaveBeenCalled();
  const answer = ({ title }) => (title === "Pay $28?" ? "approve" : "decline");
  expect(await callTool(order, { copies: 2 }, { answer })).toEqual({ ok: true, order: 1 });
});

test("the stub takes registrations, refuses a duplicate, and forgets a withdrawn tool", async () => {
  const page = stubModelContext();
  const offer = new AbortController();
  const count = defineTool({
    name: "count",
    description: "Counts.",
    annotations,
    input,
    execute: ({ copies }) => ok({ copies }),
  });
  await offerTool(count, { signal: offer.signal });
  expect(await page.call("count", { copies: "2" })).toEqual({ ok: true, copies: 2 });
  await expect(document.modelContext.registerTool({ name: "count", description: "Again." })).rejects.toThrow(
    /taken/,
  );
  offer.abort();
  expect(page.names()).toEqual([]);
});

test("the stub has gone by the next test", () => {
  expect(globalThis.document).toBeUndefined();
});
