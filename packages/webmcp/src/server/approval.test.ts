// Both halves together, with JSON between them and the test as the person.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { askFirst, defineApproval, defineTool, fail, ok } from "../index";

const input = z.object({ item: z.string(), count: z.optional(z.int()) });
const annotations = { readOnlyHint: false, untrustedContentHint: false, consequentialHint: true };
const wire = (value) => JSON.parse(JSON.stringify(value));

function openShop() {
  const shop = {
    price: 5,
    orders: [],
    questions: [],
    shown: [],
    lose: 0,
    drop: 0,
    beforeCommit: () => undefined,
  };
  const serve = () =>
    defineApproval(input, {
      quote: ({ item }) => (shop.price ? ok({ item, price: shop.price }) : fail("conflict", "Sold out.")),
      async commit({ item, price }, key) {
        await new Promise((resolve) => setTimeout(resolve));
        const refusal = shop.beforeCommit();
        if (refusal) return refusal;
        return ok({ number: shop.orders.push({ item, price, key }) });
      },
      find(key) {
        const number = shop.orders.findIndex((order) => order.key === key) + 1;
        return number ? { number } : undefined;
      },
    });
  shop.server = serve();
  shop.anotherProcess = serve;

  shop.load = () => {
    const tool = defineTool({
      name: "buy",
      description: "Buys.",
      annotations,
      input,
      execute: askFirst({
        quote: async (raw) => wire(await shop.server.quote(wire(raw))),
        question: ({ item, price }) => ({ title: `${item} for ${price}`, rows: [], approveLabel: "Buy" }),
        async commit(token) {
          if (shop.isRebuilt) throw Object.assign(new Error(), { name: "UnrecognizedActionError" });
          if (shop.drop-- > 0) throw new TypeError("Failed to fetch");
          const reply = await shop.server.commit(wire(token));
          if (shop.lose-- > 0) throw new TypeError("Failed to fetch");
          return wire(reply);
        },
        done: ({ number }) => void shop.shown.push(number),
      }),
    });
    shop.call = (sent = { item: "bell" }, signal = new AbortController().signal) =>
      tool.run(sent, {
        signal,
        confirm: (request) =>
          new Promise((answer) => {
            signal.addEventListener("abort", () => answer(fail("cancelled", "Withdrawn.")));
            shop.questions.push({ ...request, answer });
          }),
      });
  };
  shop.load();

  let answered = 0;
  shop.next = async () => {
    await vi.waitUntil(() => shop.questions[answered], { timeout: 5000, interval: 10 });
    return shop.questions[answered++];
  };
  shop.approve = async () => (await shop.next()).answer(ok({}));
  shop.buy = async (sent) => (await Promise.all([shop.call(sent), shop.approve()]))[0];
  return shop;
}

let stored;
beforeEach(() => {
  stored = new Map();
  vi.stubGlobal("sessionStorage", {
    getItem: (name) => stored.get(name) ?? null,
    setItem: (name, value) => stored.set(name, value),
    removeItem: (name) => stored.delete(name),
  });
});
afterEach(() => void vi.useRealTimers());

test("equal input twice is two orders, each asked for", async () => {
  const shop = openShop();
  expect([await shop.buy(), await shop.buy()]).toEqual([ok({ number: 1 }), ok({ number: 2 })]);
  expect(shop.shown).toEqual([1, 2]);
  expect(stored.size).toBe(0);
});

test("a refused quote asks nothing, and a declined one commits nothing", async () => {
  const shop = openShop();
  const call = shop.call();
  (await shop.next()).answer(fail("declined", "No."));
  expect(await call).toMatchObject({ code: "declined" });
  shop.price = 0;
  expect(await shop.call()).toMatchObject({ error: "Sold out." });
  expect([shop.questions.length, shop.orders]).toEqual([1, []]);
});

test.each([
  ["a changed price", (shop) => (shop.price = 7), 7],
  ["an expired quote", () => vi.setSystemTime(Date.now() + 181_000), 5],
  [
    "a price that changes within the commit",
    (shop) => (shop.beforeCommit = () => shop.price === 5 && ((shop.price = 6), fail("conflict", "Raced."))),
    6,
  ],
])("%s asks again, and only the second approval commits", async (_what, change, price) => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const shop = openShop();
  const call = shop.call();
  const first = await shop.next();
  change(shop);
  first.answer(ok({}));
  const second = await shop.next();
  expect(second).toMatchObject({ title: `bell for ${price}`, notice: expect.stringContaining("lapsed") });
  expect(shop.orders).toEqual([]);
  second.answer(ok({}));
  expect(await call).toEqual(ok({ number: 1 }));
  expect(shop.orders).toMatchObject([{ price }]);
});

test("a repeat of a call that still waits joins it, whatever the order of its arguments", async () => {
  const shop = openShop();
  const calls = [shop.call({ item: "bell", count: 2 }), shop.call({ count: "2", item: "bell" })];
  await shop.approve();
  expect(await Promise.all(calls)).toEqual([ok({ number: 1 }), ok({ number: 1 })]);
  expect([shop.questions.length, shop.shown]).toEqual([1, [1]]);
});

test("if the first caller aborts, the one that joined is asked in its own right", async () => {
  const shop = openShop();
  const first = new AbortController();
  const calls = [shop.call(undefined, first.signal), shop.call()];
  await shop.next();
  first.abort();
  await shop.approve();
  expect(await Promise.all(calls)).toMatchObject([{ code: "cancelled" }, { number: 1 }]);
});

test.each(["lose", "drop"])("the commit is sent again when the network does %s it", async (fault) => {
  const shop = Object.assign(openShop(), { [fault]: 1 });
  expect(await shop.buy()).toEqual(ok({ number: 1 }));
  expect(shop.orders).toHaveLength(1);
});

test("when every reply is lost, the same call finds the order after a reload, and the next is a new one", async () => {
  const shop = Object.assign(openShop(), { lose: 3 });
  expect(await shop.buy()).toMatchObject({
    code: "unavailable",
    error: expect.stringContaining("may or may not"),
  });
  shop.load();
  expect(await shop.buy({ item: "lamp" })).toEqual(ok({ number: 2 }));
  expect(await shop.call()).toEqual(ok({ number: 1 }));
  expect(await shop.buy()).toEqual(ok({ number: 3 }));
  expect(stored.size).toBe(0);
});

test("a rebuilt site leaves a commit in doubt only if an earlier attempt may have arrived", async () => {
  using _quiet = vi.spyOn(console, "error").mockReturnValue();
  const shop = Object.assign(openShop(), { isRebuilt: true });
  expect((await shop.buy()).error).not.toContain("may or may not");
  expect(stored.size).toBe(0);

  Object.assign(shop, { isRebuilt: false, lose: 3 });
  await shop.buy();
  shop.isRebuilt = true;
  expect((await shop.call()).error).toMatch(/Reload the page.*may or may not/);
  shop.isRebuilt = false;
  expect(await shop.call()).toEqual(ok({ number: 1 }));
});

test("a commit that never arrived is asked for again, where storage is blocked too", async () => {
  vi.stubGlobal("sessionStorage", undefined);
  const shop = Object.assign(openShop(), { drop: 3 });
  expect(await shop.buy()).toMatchObject({ code: "unavailable" });
  const call = shop.call();
  const question = await shop.next();
  expect(shop.orders).toEqual([]);
  question.answer(ok({}));
  expect(await call).toEqual(ok({ number: 1 }));
});

test("one token commits once, sent together, after it has expired, or to another process", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const shop = openShop();
  const { token } = await shop.server.quote({ item: "bell" });
  const replies = await Promise.all([1, 2, 3].map(() => shop.server.commit(token)));
  vi.setSystemTime(Date.now() + 3_600_000);
  replies.push(await shop.anotherProcess().commit(token));
  expect(replies.map(({ done }) => done.number)).toEqual([1, 1, 1, 1]);
  expect(shop.orders).toHaveLength(1);
});

test("an edited token commits nothing", async () => {
  const shop = openShop();
  const { token } = await shop.server.quote({ item: "bell" });
  const edits = [
    { input: { item: "bike" } },
    { expires: token.expires + 1 },
    { key: crypto.randomUUID() },
    { digest: "" },
  ];
  for (const edit of edits)
    expect(await shop.server.commit({ ...token, ...edit })).toMatchObject({ code: "conflict" });
  for (const junk of [null, "x", { ...token, key: "' or 1=1" }, { ...token, input: { item: {} } }]) {
    expect(await shop.server.commit(junk)).toMatchObject({ code: "invalid_input" });
  }
  expect(shop.orders).toEqual([]);
});
