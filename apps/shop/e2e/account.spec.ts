import { test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { signUp } from "./actions.ts";
import { sql } from "./medusa.ts";

test("an agent drafts a review for the person to publish, and saves to the wishlist", async ({
  page,
  agent,
}) => {
  const { email } = await signUp(page.request, "José O'Brien-Núñez");
  const stored = (columns: string, table: string) =>
    sql(
      `select ${columns} from ${table} t join customer c on c.id = t.customer_id where c.email = $1`,
      email,
    );
  await page.goto("/");
  // A title of its own, so that an earlier run's review cannot pass for this one.
  const title = `<img src=x onerror=alert(${Date.now()})>`;
  const draft = { rating: "4", title, body: "</script> مریم 👩‍👩‍👧\n=1+1" };

  const published = agent.sequence(
    { name: "get_product", input: { product: "saddle pack" } },
    { name: "write_review", input: draft },
  );
  await expect(page.getByText("Your agent drafted this.")).toBeInViewport();
  expect(await stored("title", "review")).toEqual([]);
  await page.getByRole("button", { name: "Publish review" }).click();
  expect((await published)[1]).toEqual({ ok: true, replaced: false });
  expect(await page.locator("#reviews li h3").first().textContent()).toBe(draft.title);
  const saved = { ...draft, rating: 4, author: "José O'Brien-Núñez" };
  expect(await stored("rating, title, body, author", "review")).toEqual([saved]);

  const discarded = await agent.start("write_review", { ...draft, title: "Second thoughts" });
  await page.getByRole("button", { name: "Discard" }).click();
  expect(await discarded.result).toMatchObject({ code: "declined" });
  expect(await agent.call("write_review", { ...draft, body: "x".repeat(501) })).toMatchObject({
    code: "invalid_input",
  });
  expect(await agent.call("list_reviews", { product: "saddle pack" })).toMatchObject({
    reviews: expect.arrayContaining([expect.objectContaining(saved)]),
  });

  const basket = { name: "add_to_wishlist", input: { product: "wicker basket" } };
  expect(await agent.sequence(basket, basket)).toMatchObject([{ count: 1 }, { count: 1 }]);
  expect(await page.locator("main h3").allTextContents()).toEqual(["Wicker Basket"]);
  expect(await stored("product_id", "wishlist_item")).toHaveLength(1);
});

test("a half-written review is kept, and a published one is offered for editing @once", async ({
  page,
  agent,
}) => {
  const { email } = await signUp(page.request);
  await page.goto("/products/hex-key-set");
  await agent.waitFor("write_review");
  const body = page.getByRole("textbox", { name: "Your review" });
  await page.getByLabel("Rating").selectOption("3");
  await page.getByLabel("Title").fill("Fine");
  await body.fill("They turn bolts.");
  await page.getByRole("link", { name: "Shipping and returns" }).click();
  await page.waitForURL("/returns");
  await page.goBack();
  await expect(body).toHaveValue("They turn bolts.");
  await page.getByRole("button", { name: "Publish review" }).click();
  await page.getByText("Your review is published.").waitFor();
  await expect(body).toHaveValue("They turn bolts.");

  await page.reload();
  await agent.waitFor("write_review");
  await expect(page.getByRole("heading", { name: "Edit your review" })).toBeVisible();
  await page.getByLabel("Title").fill("Still fine");
  await page.getByRole("button", { name: "Publish review" }).click();
  await page.getByText("Your review is published.").waitFor();
  const stored =
    "select rating, title, body from review r join customer c on c.id = customer_id where email = $1";
  expect(await sql(stored, email)).toEqual([{ rating: 3, title: "Still fine", body: "They turn bolts." }]);
});
