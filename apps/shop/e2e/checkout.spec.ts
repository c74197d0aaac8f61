import { test } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { act, DEMO_LOGIN, fillCheckout } from "./actions.ts";
import { DELIVERY } from "./main-journey.ts";
import { countOrders, holdAt, storedOrder, withStock } from "./medusa.ts";

const totals = (page) => page.locator("main dl > div");

test("the checkout keeps what was typed, and its summary follows the shipping @once", async ({
  page,
  agent,
}) => {
  await act(page.request, "addToCart", { product: "Enamel Camp Mug" });
  await page.goto("/checkout");
  await agent.waitFor("set_delivery");
  await page.getByLabel("Street address").fill("9 Half Typed");
  await page.getByRole("radio", { name: "Express" }).check();
  const express = ["Subtotal$16.00", "Express shipping$19.00", "Estimated tax$2.10", "Total$37.10"];
  expect(await totals(page).allTextContents()).toEqual(express);

  await page.getByRole("link", { name: "Cart, 1 item" }).click();
  await page.getByRole("heading", { name: "Your cart" }).waitFor();
  await page.goBack();
  await expect(page.getByLabel("Street address")).toHaveValue("9 Half Typed");
  await expect(page.getByRole("radio", { name: "Express" })).toBeChecked();
  await expect(totals(page)).toHaveText(express);

  const { address: _address, shipping: _shipping, ...rest } = DELIVERY;
  expect(await agent.call("set_delivery", rest)).toMatchObject({ total: 37.1 });
  await expect(totals(page)).toHaveText(express.with(2, "Tax$2.10"));
  expect((await act(page.request, "viewCart")).cart.delivery).toMatchObject({ address: "9 Half Typed" });
});

test("the keyboard keeps its place after a declined order and a removed code @once", async ({
  page,
  agent,
}) => {
  await fillCheckout(page.request);
  await act(page.request, "applyDiscount", { code: "WELCOME10" });
  await page.goto("/checkout");
  await agent.waitFor("place_order");
  await page.getByLabel("City").fill("Salem");
  await page.keyboard.press("Enter");
  await dialogButton(page, "decline").press("Enter");
  await expect(page.getByRole("button", { name: "Review and order" })).toBeFocused();

  await page.getByRole("button", { name: "Remove WELCOME10" }).press("Enter");
  await expect(page.getByRole("button", { name: "Apply" })).toBeFocused();
});

test("place_order orders what the form shows, however late it was edited", async ({ page, agent }) => {
  await act(page.request, "addToCart", { product: "Enamel Camp Mug" });
  await page.goto("/checkout");
  await agent.call("set_delivery", DELIVERY);
  const before = await countOrders();

  await page.getByLabel("ZIP code").fill("972");
  expect(await agent.call("place_order")).toMatchObject({ fields: { postalCode: expect.any(String) } });
  expect(await countOrders()).toBe(before);
  await agent.call("set_delivery", DELIVERY);
  expect(await page.getByLabel("ZIP code").inputValue()).toBe(DELIVERY.postalCode);

  await act(page.request, "setDelivery", { ...DELIVERY, address: "7 Other Tab" });
  await agent.start("place_order");
  await expect(page.getByRole("dialog")).toContainText(DELIVERY.address);
  await dialogButton(page, "decline").click();

  await page.getByLabel("ZIP code").fill("97401");
  await page.getByRole("radio", { name: "Express" }).check();
  let call;
  {
    await using saving = await holdAt({ event: "insert or update", table: "cart_address" });
    call = await agent.start("place_order");
    await saving.reached();
    await page.getByLabel("Full name").fill("Grace Hopper");
  }
  await expect(page.getByRole("dialog")).toContainText("Grace Hopper, 12 Alder Street, Portland 97401");
  await dialogButton(page, "approve").click();
  expect(await storedOrder((await call.result).order)).toMatchObject({
    name: "Grace Hopper",
    postal_code: "97401",
    paid: 37.1,
  });
});

test("the last address is used without passing through the agent, by the fastest way", async ({
  page,
  agent,
}) => {
  await act(page.request, "signIn", DEMO_LOGIN);
  await page.goto("/");
  const replies = agent.sequence(
    { name: "reorder" },
    { name: "start_checkout" },
    { name: "set_delivery", input: { savedAddress: true, shipping: "the fastest way" } },
    { name: "place_order" },
  );
  await expect(page.getByRole("dialog")).toContainText(/Express shipping.*418 Larch Lane/, {
    timeout: 60_000,
  });
  await expect(page.getByLabel("Street address")).toHaveValue("418 Larch Lane");
  await dialogButton(page, "approve").click();
  expect(JSON.stringify(await replies)).not.toMatch(/Larch|Robin|robin|97214/);
  expect(await storedOrder((await replies).at(-1).order)).toMatchObject({
    name: "Robin Alder",
    postal_code: "97214",
  });

  await agent.sequence({ name: "reorder" }, { name: "start_checkout" });
  await page.getByRole("button", { name: "Use the details of my last order" }).click();
  await expect(page.getByLabel("ZIP code")).toHaveValue("97214");
});

test("losing the last unit puts the reason in view and marks the line @once", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 600 });
  await act(page.request, "addToCart", { product: "Hex Key Set" });
  await fillCheckout(page.request);
  await page.goto("/checkout");
  await page.getByRole("button", { name: "Review and order" }).click();
  await dialogButton(page, "approve").waitFor();

  await using _taken = await withStock("hex-key-set-one-size", 0);
  await dialogButton(page, "approve").click();
  await expect(page.getByText("Hex Key Set has just sold out.")).toBeInViewport();
  const lines = [/Hex Key Set.*Sold out/, /^Brass Bell(?!.*Sold out)/];
  await expect(page.locator("main li")).toHaveText(lines);
  await page.getByRole("link", { name: "Cart, 2 items" }).click();
  await page.getByRole("heading", { name: "Your cart" }).waitFor();
  await expect(page.locator("main li")).toHaveText(lines);
});

test("a mistyped code is forgotten once the right one applies", async ({ page, agent }) => {
  await fillCheckout(page.request);
  await page.goto("/checkout");
  await agent.waitFor("place_order");
  await page.getByLabel("Discount code").fill("WELCOM10");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.getByText("There is no code WELCOM10.")).toBeVisible();
  await agent.start("place_order");
  await expect(page.getByRole("dialog")).toContainText("WELCOM10 did not work");
  await dialogButton(page, "decline").click();

  await agent.call("apply_discount", { code: "WELCOME10" });
  await agent.start("place_order");
  await expect(page.getByRole("dialog")).toContainText("Discount (WELCOME10)");
  await expect(page.locator("body")).not.toContainText("WELCOM10", { useInnerText: true });
});
