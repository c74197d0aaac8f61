// What each site is asked to do, and how to tell from its page and its database what came of it.
import { siteSql } from "@webmcp-reference/site-checks";
import { MAIN_JOURNEYS } from "../../../scripts/testing/main-journeys.ts";

const byText = (one, other) => one.localeCompare(other);
const journeyOf = (site) => MAIN_JOURNEYS.find((journey) => journey.site === site);
const lastCall = (site) => journeyOf(site).byTools.at(-1);
const lastCallWith = (site, changes) => ({
  name: lastCall(site).name,
  input: { ...lastCall(site).input, ...changes },
});

/** `refusal.says` is part of the site's reason. `stored` gives what the site holds for one person. */
const CHECKS = {
  shop: {
    // Had this gone into the cart, the order would hold it.
    refusal: {
      name: "add_to_cart",
      input: { product: "Ridge Trail Helmet", variant: "S" },
      code: "conflict",
      says: "sold out",
    },
    stored: ({ email }) =>
      siteSql(
        "medusa",
        `select (select array_agg(distinct i.quantity || ' ' || l.variant_sku) from order_item i
                   join order_line_item l on l.id = i.item_id where i.order_id = o.id) as items,
                (select round(p.amount, 2)::float from order_payment_collection link
                   join payment p using (payment_collection_id) where link.order_id = o.id) as paid
         from "order" o where email = $1 and deleted_at is null`,
        email,
      ),
    done: [{ items: ["1 drizzle-rain-jacket-blue-m"], paid: 149.67 }],
  },
  booking: {
    // The reason lists the mechanics, and one of them has an accent.
    refusal: { ...lastCallWith("booking", { staff: "Zebedee" }), code: "not_found", says: "Inés" },
    stored: ({ email }) =>
      siteSql("booking", "select service_id, staff_id, status from bookings where email = $1", email),
    done: [{ service_id: "tune-up", staff_id: "mara", status: "confirmed" }],
  },
  newspaper: {
    refusal: {
      name: "add_task",
      input: { text: "Pay the rent", due: "03/04/2027" },
      code: "invalid_input",
      says: "due",
    },
    // Its journey asks nothing. This is the one tool that does.
    question: { name: "clear_paper", input: {} },
    // It has no storage but the page.
    stored: async ({ tab }) =>
      (await tab.locator("main :is(article :is(h2, h3), label)").allTextContents()).toSorted(byText),
    done: journeyOf("newspaper")
      .byTools.flatMap(({ input }) => input.title ?? input.text ?? [])
      .toSorted(byText),
  },
  forms: {
    refusal: { ...lastCallWith("forms", { message: "x".repeat(2001) }), code: "invalid_input", says: "2000" },
    stored: ({ email }) =>
      siteSql("forms", "select body from tickets join messages using (reference) where email = $1", email),
    done: [{ body: lastCall("forms").input.message }],
  },
};

export const SITES = MAIN_JOURNEYS.map(({ site }) => site);

/** The errand for a person whom no other test uses, so that their rows can be found. */
export function newErrand(site) {
  const email = `${crypto.randomUUID()}@example.com`;
  const own = (call) => ("email" in call.input ? { ...call, input: { ...call.input, email } } : call);
  const { byTools, asks, ending } = journeyOf(site);
  const { refusal, question = byTools.at(-1), stored, done } = CHECKS[site];
  return {
    asks,
    ending,
    done,
    refusal: own(refusal),
    /** The calls that ask nothing. */
    steps: (asks ? byTools.slice(0, -1) : byTools).map(own),
    question: own(question),
    stored: (tab) => stored({ email, tab }),
  };
}

/** A reply's text without the indents and escapes that each client adds in its own way. */
export const compact = ({ text }) => text.replaceAll(/[\s\\]/g, "");
