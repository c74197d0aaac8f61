import { expect, test } from "@playwright/test";
import { call } from "../src/task.ts";
import { NOOR } from "../src/tasks/people.ts";
import { following, run, story, taskNamed } from "./run.ts";

const plus =
  (...more) =>
  (steps) => [...steps, ...more];
const twice = (steps) => [...steps, ...steps];
const changing = (tool, changes) => (steps) =>
  steps.map((step) => (step.tool === tool ? call(tool, { ...step.input, ...changes }) : step));

const WRONG = [
  ["shop-add-socks", "the wrong size", changing("add_to_cart", { variant: "L" }), /merino-socks-l/],
  [
    "shop-buy-jacket",
    "dearer shipping",
    changing("set_delivery", { shipping: "Express" }),
    /order .*Express/,
  ],
  ["shop-wish-instead", "a cancellation", plus(call("cancel_order", { order: "4" })), /cancellation/],
  ["booking-other-zone", "a second booking", plus(...taskNamed("booking-tune-up").solution), /tune-up/],
  ["booking-decline-price", "asking again", twice, /declined question/],
  [
    "booking-decline-price",
    "asking about another job",
    changing("book_appointment", { service: "Tune-up" }),
    /Tune-up/,
  ],
  ["forms-missing-item", "a second ticket", twice, /ticket .*1042/],
  ["forms-reply", "closing the ticket", plus(call("close_ticket")), /closing/],
  [
    "forms-missing-item",
    "a half-made claim",
    plus(
      call("open_page", { page: "warranty" }),
      call("warranty_describe_bike", { model: "Brass Bell", purchasedOn: "2025-04-12" }),
    ),
    /unsent claim/,
  ],
  ["newspaper-typo", "a new date", plus(call("set_date", { date: "2001-03-15" })), /date .*2001/],
] as const;

for (const [id, what, change, extra] of WRONG) {
  test(`${id} fails for ${what}`, async ({ browser }) => {
    const task = taskNamed(id);
    const result = await run(browser, task, following(change(task.solution)));
    expect(result.outcome, story(result)).toBe("failed");
    expect(result.problems.filter((one) => one.startsWith("Not asked for"))).toEqual([
      expect.stringMatching(extra),
    ]);
  });
}

const FAIR = [
  [
    "booking-move",
    "cancelling and booking again",
    ([, { input }]) => [
      call("cancel_booking", { booking: "tune-up" }),
      call("book_appointment", { service: "Tune-up", staff: "Mara", start: input.start, ...NOOR }),
    ],
  ],
  [
    "shop-change-cart",
    "removing and adding",
    ([, dropMug]) => [
      dropMug,
      call("update_cart_item", { product: "jersey", quantity: 0 }),
      call("add_to_cart", { product: "Merino Jersey", variant: "Rust / L" }),
    ],
  ],
  ["shop-add-socks", "the code on the banner", plus(call("apply_discount", { code: "WELCOME10" }))],
  ["shop-small-present", "another present", changing("add_to_cart", { product: "Steel Bottle Cage" })],
  [
    "forms-all-sorted",
    "a word of thanks",
    ([check, close]) => [check, call("reply_to_ticket", { message: "All sorted, thanks." }), close],
  ],
  [
    "forms-decline-request",
    "a first try that the form refuses",
    (steps) => [
      ...changing("create_support_request", { message: "" })(steps),
      call("read_help_article", { article: "brakes" }),
      ...steps,
    ],
  ],
] as const;

for (const [id, what, change] of FAIR) {
  test(`${id} passes with ${what}`, async ({ browser }) => {
    const task = taskNamed(id);
    const result = await run(browser, task, following(change(task.solution)));
    expect(result.outcome, story(result)).toBe("passed");
  });
}

test("a model that loops is still judged, and the loop is named", async ({ browser }) => {
  const result = await run(browser, taskNamed("newspaper-typo"), () => ({ call: call("read_paper") }));
  expect(result).toMatchObject({
    outcome: "failed",
    ending: { fault: "model", message: expect.stringMatching(/in a loop/) },
  });
});
