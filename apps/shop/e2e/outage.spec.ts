import { siteEnv, startRelay, startSite, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { act, buy } from "./actions.ts";
import { everything } from "./medusa.ts";

test("while Medusa is down nothing claims that the cart is empty, and it all comes back @once", async ({
  page,
  agent,
}) => {
  await using relay = await startRelay(siteEnv("shop", "MEDUSA_BACKEND_URL"));
  await using site = await startSite("shop", { MEDUSA_BACKEND_URL: relay.url });
  await act(page.request, "addToCart", { product: "Brass Bell" });

  relay.cut();
  await page.goto(`${site.url}/cart`);
  await expect(page.getByRole("heading", { name: "We can’t load your cart right now" })).toBeVisible();
  expect(await agent.call("view_cart")).toMatchObject({ code: "unavailable" });
  expect(await agent.call("add_to_cart", { product: "bell" })).toMatchObject({ code: "unavailable" });

  relay.mend();
  expect(await agent.call("view_cart")).toMatchObject({ items: [{ quantity: 1 }] });
  await expect(page.getByRole("link", { name: "Brass Bell" })).toBeVisible();
});

test("a second Medusa without Redis has the order, and refuses to write beside the first @once", async ({
  page,
}) => {
  const order = await buy(page.request);
  await using medusa = await startSite("medusa");
  await using site = await startSite("shop", { MEDUSA_BACKEND_URL: `http://127.0.0.1:${medusa.port}` });

  await page.goto(`${site.url}/orders/${order.number}`);
  await expect(page.getByRole("article")).toContainText("Brass Bell");
  const before = await everything();
  expect(await act(page.request, "addToCart", { product: "Brass Bell" }, site.url)).toMatchObject({
    code: "unavailable",
  });
  expect(await everything()).toEqual(before);
});
