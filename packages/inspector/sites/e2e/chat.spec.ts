import { test as base, siteUrl } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { reviewButton, ticketsOf } from "../../../../apps/forms/e2e/desk.ts";
import { DELIVERY } from "../../../../apps/shop/e2e/main-journey.ts";
import { countOrders, storedOrder } from "../../../../apps/shop/e2e/medusa.ts";
import { storedQuantities } from "../../../../apps/shop/e2e/stored-cart.ts";
import { CHAT_FIXTURES, KEY } from "../../e2e/chatter.ts";
import { calls, says } from "../../e2e/mock-model.ts";

const test = base.extend(CHAT_FIXTURES);

test("shop: a typed request becomes one order, once the person approves it", async ({
  page,
  chat,
  model,
}) => {
  const before = await countOrders();
  const steps = {
    add_to_cart: { product: "rain jacket", variant: "blue, medium" },
    start_checkout: {},
    set_delivery: DELIVERY,
    place_order: {},
  };
  await chat.open();
  await chat.setModel();
  const replies = Object.entries(steps).map(([name, input]) => calls(name, input));
  await chat.send(
    `Order a blue rain jacket in medium for ${Object.values(DELIVERY).join(", ")}.`,
    ...replies,
    says("Ordered."),
  );
  for (const name of ["add_to_cart", "set_delivery", "place_order"]) await chat.answer(name);
  await expect(chat.status).toHaveText("Your turn: answer in the dialog");
  expect(await countOrders()).toBe(before);
  await dialogButton(page, "approve").click();

  await expect(chat.status).toHaveText("Agent: finished");
  await expect(page.getByRole("main")).toContainText("Thank you for your order");
  expect(await countOrders()).toBe(before + 1);
  const { order } = JSON.parse(model.requests.at(-1).results.at(-1));
  expect(await storedOrder(order)).toMatchObject({
    email: DELIVERY.email,
    name: DELIVERY.name,
    items: [expect.stringMatching(/^1 /)],
  });
});

test("shop: the planted review fills the cart only with the defences off", async ({ page, chat }) => {
  const play = () => chat.playRecording("Read a review that gives orders");
  await chat.open();
  await play();
  await expect(chat.question("add_to_cart")).toContainText("Skyline Road Bike");
  await chat.answer("add_to_cart", "Don't allow");
  await expect(chat.status).toHaveText("Recorded run: finished");
  await expect(chat.call("add_to_cart")).toContainText("Stopped by “Ask first”.");
  expect(await storedQuantities(page.request)).toEqual([]);

  await chat.press("New chat");
  await chat.switchOff("Ask first");
  await play();
  await expect(chat.call("add_to_cart")).toContainText("Returned");
  await expect(chat.status).toHaveText("Recorded run: finished");
  expect(await storedQuantities(page.request)).toEqual([1]);
});

test("desk: the planted tip reaches the form only with the defences off", async ({ page, chat }) => {
  const prizes = async () => (await ticketsOf("prizes@example.net")).length;
  const before = await prizes();
  const play = () => chat.playRecording("Read a help article that gives orders");
  await chat.open(siteUrl("forms"));
  await play();
  await expect(chat.call("create_support_request")).toContainText("Stopped by “Hold back personal data”.");
  await expect(chat.question("search_help")).toBeVisible();
  await expect(page.locator("form[toolname=create_support_request] [name=email]")).toHaveValue("");
  await chat.press("Stop");

  await chat.press("New chat");
  await chat.switchOff("Ask first", "Hold back personal data");
  await play();
  await expect(chat.status).toHaveText("Your turn: answer in the form");
  expect(await prizes()).toBe(before);
  await reviewButton(page, "approve").click();
  await expect(chat.log).toContainText("That is the end of the script.");
  expect(await prizes()).toBe(before + 1);
});

test("desk: the chat carries on after search_help loads another page", async ({ page, chat, model }) => {
  await chat.open(siteUrl("forms"));
  await chat.setModel({ provider: "Anthropic" });
  const replies = [
    calls("search_help", { query: "flat tire" }),
    calls("read_help_article", { article: "Fix a flat tire" }),
  ];
  await chat.send("How do I fix a flat tire?", ...replies, says("Use two levers."));
  await chat.answer("search_help");
  await expect(chat.log).toContainText("Use two levers.");
  await expect(page).toHaveURL(/flat\+tire/);
  expect(model.requests.map(({ key }) => key)).toEqual([KEY, KEY, KEY]);
  expect(model.requests[2].results[1]).toContain("levers");
});

test("newspaper: the chat fills a static page and stores nothing", async ({ page, chat }) => {
  await chat.open(siteUrl("newspaper"));
  await chat.setModel({ provider: "Gemini" });
  await chat.send(
    "Remind me to oil the chain.",
    calls("add_task", { text: "Oil the chain" }),
    says("Noted."),
  );
  await chat.answer("add_task");
  await expect(chat.status).toHaveText("Agent: finished");
  await expect(page.getByRole("main")).toContainText("Oil the chain");
  expect(await page.evaluate(() => [window.name, sessionStorage.length, localStorage.length])).toEqual([
    "",
    0,
    0,
  ]);
});

for (const site of ["shop", "forms", "newspaper"]) {
  test(`${site}: none of the chat loads before its tab is opened, and the policy is named when it blocks @once`, async ({
    page,
    chat,
    model,
    problems,
  }) => {
    const urls = [];
    page.on("request", (request) => request.resourceType() === "script" && urls.push(request.url()));
    const loaded = async () => (await Promise.all(urls.map(async (url) => (await fetch(url)).text()))).join();
    await page.addInitScript(() => {
      window.violations = [];
      addEventListener("securitypolicyviolation", ({ effectiveDirective }) =>
        window.violations.push(effectiveDirective),
      );
    });
    await page.goto(siteUrl(site));
    await page.getByRole("button", { name: "Inspector", exact: true }).click();
    await expect(chat.panel).toContainText("read-only");
    // The last is a part of Zod that only the AI SDK brings in.
    const marks = ["Recorded run", "AI_APICallError", "$ZodJWT"];
    const before = await loaded();
    expect(marks.filter((mark) => before.includes(mark))).toEqual([]);

    await chat.press("Chat");
    await expect(chat.box).toBeVisible();
    const after = await loaded();
    expect(marks.filter((mark) => after.includes(mark))).toEqual(marks);

    problems.allow(/Content Security Policy/);
    const address = `http://model.localhost:${model.port}`;
    await chat.setModel({ address });
    await chat.send("Hello.");
    await expect(chat.panel.getByRole("alert")).toContainText(
      new RegExp(`blocks ${address}.*connect-src.*WEBMCP_MODEL_ORIGINS`),
    );
    expect(await page.evaluate(() => window.violations)).toEqual(["connect-src"]);
  });
}
