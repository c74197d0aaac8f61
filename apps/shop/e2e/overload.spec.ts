import { startSite, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { act } from "./actions.ts";
import { holdAt } from "./medusa.ts";
import { storedQuantities } from "./stored-cart.ts";

/** A write is given up after six seconds, and must start within four. */
const IMPATIENT = { MEDUSA_TIMEOUT_MS: "2000" };
const NEW_LINE = { event: "insert", table: "cart_line_item" };
const bell = { product: "Brass Bell" };

test("an add that timed out is not called an empty cart, and is safe to repeat", async ({ page, agent }) => {
  await using site = await startSite("shop", IMPATIENT);
  await page.goto(site.url);
  {
    await using hold = await holdAt(NEW_LINE);
    const adding = agent.call("add_to_cart", bell);
    await hold.reached();
    expect(await adding).toMatchObject({
      code: "unavailable",
      error: expect.stringContaining("may have been saved"),
    });

    const stillSaving = { code: "unavailable", error: expect.stringContaining("still being saved") };
    expect(await agent.call("view_cart")).toMatchObject(stillSaving);
    expect(await act(page.request, "startCheckout", undefined, site.url)).toMatchObject(stillSaving);
  }
  await expect.poll(() => storedQuantities(page.request)).toEqual([1]);

  expect(await agent.call("add_to_cart", bell)).toMatchObject({ ok: true, itemCount: 1 });
  await expect(page.getByRole("link", { name: "Cart, 1 item" })).toBeVisible();
  expect(await storedQuantities(page.request)).toEqual([1]);

  // That one was answered, so the next is a second bell.
  expect(await agent.call("add_to_cart", bell)).toMatchObject({ ok: true, itemCount: 2 });
  expect(await storedQuantities(page.request)).toEqual([2]);
});

test("a write that cannot start in time is refused, and is never saved @once", async ({ playwright }) => {
  await using site = await startSite("shop", IMPATIENT);
  const room = [];
  await using _closing = { [Symbol.asyncDispose]: () => Promise.all(room.map((client) => client.dispose())) };
  for (let seat = 0; seat < 7; seat++) {
    room.push(await playwright.request.newContext({ baseURL: site.url }));
    await room[seat].get("/");
  }
  const addAll = () => Promise.all(room.map((client) => act(client, "addToCart", bell)));

  const hold = await holdAt(NEW_LINE);
  const codes = (await addAll().finally(() => hold[Symbol.asyncDispose]())).map(({ code }) => String(code));
  expect(codes.toSorted()).toEqual([...Array(3).fill("rate_limited"), ...Array(4).fill("unavailable")]);

  // A read of an empty cart waits for that visitor's writes, so none is left after these.
  for (const client of room) await expect.poll(() => act(client, "viewCart")).toHaveProperty("cart");
  const stored = () => Promise.all(room.map(storedQuantities));
  expect(await stored()).toEqual(codes.map((code) => (code === "rate_limited" ? [] : [1])));

  for (const client of room) expect(await act(client, "addToCart", bell)).toMatchObject({ ok: true });
  expect(await stored()).toEqual(room.map(() => [1]));
});
