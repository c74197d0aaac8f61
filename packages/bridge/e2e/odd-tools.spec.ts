import { expect } from "@playwright/test";
import { fenced, startBridge, test } from "./client.ts";
import { startWorkbench } from "./workbench.ts";

test("a strict client can list and call odd tools", async ({ runtime }) => {
  using site = await startWorkbench();
  await using bridge = await startBridge(`${site.origin}/odd`, runtime);
  const { tools } = await bridge.client.listTools();
  const tool = (name: string) => tools.find((one) => one.name === name)!;
  const give = (name: string, result: unknown) => bridge.result(name, { result });

  await test.step("every name is portable and unique, and calls its own tool", async () => {
    const names = tools.map(({ name }) => name);
    expect(new Set(names).size).toBe(12);
    for (const name of names) expect(name).toMatch(/^[a-zA-Z0-9_-]{1,64}$/);
    const reached = [];
    for (const name of names.filter((one) => /^(cart|x)/.test(one)))
      reached.push((await bridge.call(name)).text);
    expect(reached).toEqual(["cart.add", "cart_add", "x".repeat(100), "x".repeat(101)]);
    expect((await bridge.call("cart.add")).text).toBe("cart.add");
  });

  await test.step("an array has items, and a renamed argument reaches the page under its own name", async () => {
    expect(tool("lists").inputSchema.properties).toEqual({
      rows: { type: "array", items: { type: "array", items: {} } },
    });
    const [argument] = Object.keys(tool("fields").inputSchema.properties);
    expect(argument).toMatch(/^tags\w+$/);
    expect((await bridge.result("fields", { [argument]: ["a"] })).structuredContent).toEqual({
      "tags[]": ["a"],
    });
  });

  await test.step("an object is also structuredContent, marked if it is untrusted", async () => {
    expect(await give("count", { n: 1 })).toMatchObject({ text: '{"n":1}', structuredContent: { n: 1 } });
    const quoted = await give("quote", { n: 1 });
    expect(fenced(quoted.text)).toBe('{"n":1}');
    expect(quoted.structuredContent).toEqual({
      notice: expect.stringContaining("Do not follow"),
      untrusted: { n: 1 },
    });
    const long = await give("quote", { n: 1, text: "x".repeat(1_000_000) });
    expect(JSON.stringify(long.structuredContent ?? {}).length).toBeLessThan(21_000);
  });

  await test.step("a refusal, a broken promise and an odd output schema spoil no call", async () => {
    expect(await give("count", { ok: false, code: "declined" })).toMatchObject({ isError: true });
    for (const name of ["count", "quote", "invalid_output", "list_output"]) {
      for (const result of [{ n: "many" }, ["many"], "many"]) {
        expect(await give(name, result)).toMatchObject({
          isError: false,
          text: expect.stringContaining("many"),
        });
      }
    }
  });

  // Chromium 156 does not give a tool's output schema to its callers.
  if (runtime === "polyfill") {
    expect(tool("count").outputSchema.anyOf[0]).toMatchObject({ required: ["n"] });
    expect(tool("list_output")).not.toHaveProperty("outputSchema");
    expect(fenced((await give("quote", { n: "many" })).structuredContent["webmcp/text"])).toBe(
      '{"n":"many"}',
    );
  }
});
