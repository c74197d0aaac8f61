import { siteEnv, siteLog, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { inspectorPanel } from "@webmcp-reference/site-checks/journeys";
import { act, buy, cancel, DEMO_LOGIN, fillCheckout } from "./actions.ts";
import { DELIVERY } from "./main-journey.ts";
import { intercept, sql } from "./medusa.ts";

const history = async (client) => (await act(client, "getOrderHistory", {})).orders;
const outline = (orders) => orders.map(({ number, status, total }) => `${number} ${status} ${total}`);

test("each browser has its own Robin, with the same four orders @once", async ({ playwright }) => {
  const available = () =>
    sql("select sum(stocked_quantity - reserved_quantity)::int as units from inventory_level");
  await using first = await playwright.request.newContext();
  await using second = await playwright.request.newContext();
  const stock = await available();
  await act(first, "signIn", DEMO_LOGIN);
  expect(await available()).toEqual(stock);
  const seeded = await history(first);
  const originals = await sql(
    `select display_id as number, round((totals->>'original_order_total')::numeric, 2)::float as total,
       case display_id when 4 then 'processing' else 'shipped' end as status
     from "order" o join order_summary s on s.order_id = o.id and s.version = 1 join customer c on c.id = customer_id
     where c.email = $1 and has_account order by 1 desc`,
    DEMO_LOGIN.email,
  );
  expect(originals.map(({ number }) => number)).toEqual([4, 3, 2, 1]);
  expect(outline(seeded)).toEqual(outline(originals));

  const { number } = await buy(first);
  await act(first, "addToWishlist", { product: "Brass Bell" });
  expect(await cancel(first, 4)).toMatchObject({ done: { refund: 30.74 } });

  await act(second, "signIn", DEMO_LOGIN);
  expect(outline(await history(second))).toEqual(outline(seeded));
  expect((await history(second)).map(({ date }) => date)).toEqual(seeded.map(({ date }) => date));
  expect(new Set(seeded.map(({ date }) => date)).size).toBe(4);
  expect((await second.get(`/orders/${number}`)).status()).toBe(404);
  expect(await cancel(second, number)).toMatchObject({ code: "not_found" });
  expect(await act(second, "reloadShopper")).toMatchObject({
    customer: { name: "Robin Alder", email: DEMO_LOGIN.email, wishlist: [] },
  });

  await act(first, "signIn", DEMO_LOGIN);
  expect(await history(first)).toMatchObject([{ number }, { number: 4, status: "canceled" }, {}, {}, {}]);
  await act(first, "signOut");
  await act(first, "signIn", DEMO_LOGIN);
  expect(outline(await history(first))).toEqual(outline(seeded));
});

test("a token for the seeded Robin signs nobody in @once", async ({ context, request, baseURL }) => {
  const login = await request.post(`${siteEnv("shop", "MEDUSA_BACKEND_URL")}/auth/customer/emailpass`, {
    data: DEMO_LOGIN,
  });
  await context.addCookies([{ name: "shop_token", value: (await login.json()).token, url: baseURL }]);
  expect(await act(context.request, "reloadShopper")).toMatchObject({ customer: null });
  expect(await act(context.request, "getOrderHistory", {})).toMatchObject({ orders: [], isGuest: true });
  expect((await context.request.get("/orders/4")).status()).toBe(404);
  expect(await buy(context.request)).toMatchObject({ number: expect.any(Number) });
});

test("signing out empties the inspector @once", async ({ page, agent }) => {
  const panel = inspectorPanel(page);
  const saved = () => page.evaluate(() => JSON.stringify(sessionStorage));
  await act(page.request, "signIn", DEMO_LOGIN);
  await page.goto("/orders");
  await agent.waitFor("get_order_history");
  await page.getByRole("button", { name: "Inspector" }).click();
  await panel.getByRole("button", { name: "get_order_history" }).click();
  await panel.getByRole("button", { name: "Call", exact: true }).click();
  await expect.poll(saved).toContain("Cork Bar Tape");

  await page.getByRole("button", { name: "Sign out" }).click();
  await expect.poll(saved).not.toContain("Cork Bar Tape");
  await panel.getByRole("button", { name: "Log" }).click();
  await expect(panel).toContainText("No calls yet");
});

test("the logs hold no cookie, no cart's id and nothing that was typed @once", async ({ request }) => {
  const typed = {
    ...DELIVERY,
    name: "Private Person",
    email: "private@example.com",
    address: "9 Secret Street",
  };
  const { number } = await buy(request);
  await request.get(`/orders/${number}`);
  await fillCheckout(request);
  await act(request, "applyDiscount", { code: "PRIVATECODE" });
  {
    await using _broken = await intercept(
      { event: "insert or update", table: "cart_address" },
      "raise exception 'No'",
    );
    expect(await act(request, "setDelivery", typed)).toMatchObject({ code: "unavailable" });
  }

  const { value: cookie } = (await request.storageState()).cookies.find(
    ({ name }) => name === "shop_visitor",
  );
  const logs = () => siteLog("medusa") + siteLog("shop");
  await expect.poll(logs).toMatch(/POST \/store\/carts\/:id\/delivery 500/);
  for (const secret of [cookie, "cart_0", "PRIVATECODE", typed.name, typed.email, typed.address]) {
    expect(logs()).not.toContain(secret);
  }
  expect(await sql("select from visitor_cart where visitor = $1", cookie)).toEqual([]);
});
