import { SiteAgent, siteUrl, test } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { act } from "../../apps/shop/e2e/actions.ts";
import { storedOrder } from "../../apps/shop/e2e/medusa.ts";
import { query } from "../launcher/databases.ts";
import { startLauncher, suiteStack } from "../testing/launcher-process.ts";
import { MAIN_JOURNEYS, playByTools } from "../testing/main-journeys.ts";

const VISITORS = 30;

/** The journey with this visitor's own address wherever it has one. */
const personal = (journey, email) => ({
  ...journey,
  byTools: journey.byTools.map(({ name, input }) => ({
    name,
    input: "email" in input ? { ...input, email } : input,
  })),
});

/** A visitor who loses a slot to a neighbour is asked about the next one, and approves that too. */
async function approveUntil(page, done) {
  let isDone = false;
  void done.finally(() => (isDone = true)).catch(() => undefined);
  while (!isDone)
    await dialogButton(page, "approve")
      .click({ timeout: 500 })
      .catch(() => undefined);
  return done;
}

test("thirty visitors at one address run every main journey at once, and each sees only their own", async ({
  browser,
}) => {
  await using launcher = await startLauncher(suiteStack(), [
    "--fresh",
    "--host",
    "shop",
    "booking",
    "newspaper",
    "forms",
  ]);
  const room = await Promise.all(
    Array.from({ length: VISITORS }, async (_, seat) => {
      const page = await (await browser.newContext()).newPage();
      page.setDefaultTimeout(600_000);
      return { page, agent: new SiteAgent(page), email: `seat${seat}@example.com`, outcomes: {} };
    }),
  );

  for (const journey of MAIN_JOURNEYS) {
    for (const { page, agent } of room) {
      await page.goto(siteUrl(journey.site));
      await agent.waitFor(journey.byTools[0].name);
    }
    await Promise.all(
      room.map(async ({ page, agent, email, outcomes }) => {
        const own = personal(journey, email);
        const replies = await (journey.site === "booking"
          ? approveUntil(page, agent.sequence(...own.byTools))
          : playByTools(page, own));
        expect(replies, `${email} at ${journey.site}`).toMatchObject(replies.map(() => ({ ok: true })));
        outcomes[journey.site] = replies.at(-1);
      }),
    );
  }

  const emailsIn = async (site, sql, value) =>
    (await query(launcher.databaseUrl(site), sql, [value])).map(({ email }) => email);
  for (const [seat, { page, email, outcomes }] of room.entries()) {
    const { shop, booking, forms } = outcomes;
    expect(await storedOrder(shop.order)).toMatchObject({ email, items: ["1 drizzle-rain-jacket-blue-m"] });
    expect(
      await emailsIn(
        "booking",
        "select email from bookings where 'LS-' || number = $1",
        booking.booking.reference,
      ),
    ).toEqual([email]);
    expect(
      await emailsIn("forms", "select email from tickets where reference = $1", forms.reference),
    ).toEqual([email]);

    const neighbour = room.at(seat - 1);
    const pages = async ({
      outcomes: {
        shop: { order },
      },
    }) => {
      const urls = [`${siteUrl("shop")}/orders/${order}`, `${siteUrl("booking")}/bookings`, siteUrl("forms")];
      return Promise.all(urls.map(async (url) => (await page.request.get(url)).text()));
    };
    const marks = (visitor) => [
      visitor.email,
      visitor.outcomes.booking.booking.reference,
      visitor.outcomes.forms.reference,
    ];
    const seen = async (visitor) =>
      (await pages(visitor)).map((html, index) => html.includes(marks(visitor)[index]));
    expect(await seen(room[seat])).toEqual([true, true, true]);
    expect(await seen(neighbour)).toEqual([false, false, false]);
  }

  const [printed] = /http:\S+(?=\s+A storefront)/.exec(launcher.output());
  await room[0].page.request.get(printed);
  expect(await act(room[0].page.request, "addToCart", { product: "Brass Bell" }, printed)).toMatchObject({
    ok: true,
  });
});
