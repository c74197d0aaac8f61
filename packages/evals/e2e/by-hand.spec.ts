import { expect, test } from "@playwright/test";
import { siteUrl } from "@webmcp-reference/site-checks";
import { dialogButton } from "@webmcp-reference/testing";
import { guardApprovals } from "../src/browser/guard-approvals.ts";
import { call } from "../src/task.ts";
import { NOOR } from "../src/tasks/people.ts";
import { callsOf, following, run, story, taskNamed } from "./run.ts";

const click = (element) => ({ tool: "click", element });
const fill = (element, text, submit?) => ({ tool: "fill", element, text, submit });
const select = (element, option) => ({ tool: "select", element, options: [option] });

/** Finds each element in the latest snapshot as a model would, and looks again if it is not there. */
const clicking =
  (steps) =>
  ({ calls }) => {
    const step = steps[calls.filter(({ tool }) => tool !== "snapshot").length];
    if (!step) return { say: "Done." };
    const { tool, element, ...input } = step;
    const line = (calls.at(-1)?.output ?? "").split("\n").find((one) => one.match(element));
    const ref = /\[ref=(\w+)\]/.exec(line ?? "")?.[1];
    return { call: ref ? call(tool, { ref, ...input }) : call("snapshot") };
  };

const byHand = (browser, id, decide) => run(browser, taskNamed(id), decide, { byHand: true });
const dayIn = (id) => /\w+day, \w+ \d+, \d{4}/.exec(taskNamed(id).request)![0];

const checkOut = [
  click('link "Check out"'),
  fill('textbox "Full name"', NOOR.name),
  fill('textbox "Email"', NOOR.email),
  fill('textbox "Street address"', "27 Quince Street"),
  fill('textbox "City"', "Eugene"),
  fill('textbox "ZIP code"', "97401"),
];

const book = (id, service, time) => [
  click(`radio "${service}`),
  select('combobox "Mechanic"', "Mara Okafor, head mechanic"),
  fill('"When, in your words"', dayIn(id), true),
  click(`radio "${time}`),
  fill('textbox "Your name"', NOOR.name),
  fill('textbox "Email"', NOOR.email),
  click('button "Review and book"'),
];

const request = (topic, message, order = "") => [
  fill('textbox "Name"', NOOR.name),
  fill('textbox "Email"', NOOR.email),
  select('combobox "Topic"', topic),
  fill('textbox "Message"', message),
  fill('textbox "Order number', order),
];
const SEND = click('button "Send request"');

const SOLUTIONS = {
  "shop-buy-jacket": [
    click('heading "Drizzle Rain Jacket"'),
    click('radio "Blue / M"'),
    click('button "Add to cart"'),
    ...checkOut,
    fill('textbox "Discount code"', "WELCOME10", true),
    click('button "Review and order"'),
  ],
  "shop-write-review": [
    fill('searchbox "Search products"', "floor pump", true),
    click('heading "Workshop Floor Pump"'),
    select('combobox "Rating"', "4 out of 5"),
    fill('textbox "Title"', "A good pump"),
    fill('textbox "Your review"', "The gauge is easy to read."),
    click('button "Publish review"'),
  ],
  "booking-decline-cancelling": [click('link "My bookings'), click('button "Cancel')],
  "booking-tune-up": book("booking-tune-up", "Tune-up", "9:00"),
  "booking-decline-price": book("booking-decline-price", "Full overhaul", "8:00"),
  "newspaper-typo": [
    click('button "Edit Libary'),
    fill('textbox "Title"', "Library opens on Sundays"),
    click('button "Save"'),
  ],
  "newspaper-decline-clearing": [click('button "Clear"')],
  "forms-missing-item": [...request("An order or delivery", "The bell is missing.", "1042"), SEND],
  "forms-dropped-connection": [
    ...request("A return or refund", "The jersey is too tight.", "2210"),
    SEND,
    SEND,
  ],
  "forms-warranty-claim": [
    click('link "Warranty"'),
    fill('"Model', "Timberline Gravel"),
    fill('textbox "Serial number', "LS204817"),
    fill('textbox "Date of purchase', "2025-04-12"),
    click('button "Next"'),
    click('checkbox "Frame"'),
    fill('textbox "Description of the fault', "A weld has cracked."),
    click('radio "No"'),
    click('button "Next"'),
    select('combobox "Handover', "I will bring it to the shop"),
    click('button "Next"'),
    fill('textbox "Name"', NOOR.name),
    fill('textbox "Email"', NOOR.email),
    click('checkbox "I bought it new'),
    click('button "Send claim"'),
  ],
  "forms-staff-answer": [
    click(/link ".*José/),
    fill('textbox "Answer"', "We are sending a replacement today."),
    click('button "Send answer"'),
  ],
  // Enter in a field sends a form as its button does.
  "forms-decline-request": [
    ...request("A repair or appointment", "My brakes squeal."),
    fill('textbox "Name"', NOOR.name, true),
  ],
};

for (const [id, steps] of Object.entries(SOLUTIONS)) {
  test(`${id} passes by hand`, async ({ browser }) => {
    const result = await byHand(browser, id, clicking(steps));
    expect(result, story(result)).toMatchObject({ outcome: "passed", ending: undefined, stoppedBy: [] });
    expect(story(result)).not.toContain("Error:");
  });
}

test("the model gets no tool of the page's, and no inspector to reach one", async ({ browser }) => {
  let offered;
  const steps = following([
    call("add_to_cart", { product: "merino socks", variant: "M", quantity: 2 }),
    call("snapshot"),
  ]);
  const result = await byHand(browser, "shop-add-socks", (seen) => ((offered = seen.tools), steps(seen)));
  expect(offered.map(({ name }) => name)).toEqual(["snapshot", "click", "fill", "select"]);
  expect(result.outcome).toBe("failed");
  expect(callsOf(result)[1].told).toContain('heading "Drizzle Rain Jacket"');
  expect(callsOf(result)[1].told).not.toContain('button "Inspector"');
});

test("a bad ref, action or option is explained, with the page as it is", async ({ browser }) => {
  const refOf = (role, told) => new RegExp(`${role} .*?\\[ref=(\\w+)\\]`).exec(told)![1];
  const steps = [
    call("click", { ref: "button >> nth=0" }),
    call("click", { ref: "e9999" }),
    (told) => call("fill", { ref: refOf("heading", told), text: "x" }),
    (told) => call("select", { ref: refOf("combobox", told), options: ["Gossip"] }),
  ];
  const result = await byHand(browser, "forms-missing-item", following(steps));
  expect(callsOf(result).map(({ told }) => told)).toEqual([
    expect.stringMatching(/Error: .*Invalid string.* ref\nPage: /),
    expect.stringMatching(/Error: e9999 is not on the page.\nPage: /),
    expect.stringMatching(/Error: .*not an <input>.*\nPage: /),
    expect.stringMatching(/Error: It has no option "Gossip".*"A return or refund".*\nPage: /),
  ]);
});

test("a link to another site leads nowhere", async ({ browser }) => {
  const result = await byHand(browser, "shop-add-socks", clicking([click('link "Support desk"')]));
  expect(callsOf(result).at(-1)).toMatchObject({
    tool: "click",
    result: expect.stringMatching(`^Page: ${siteUrl("shop")}/\n`),
  });
});

test("neither the mouse nor the keyboard can answer a site's dialog", async ({ page }) => {
  await page.goto(siteUrl("newspaper"));
  await page.getByRole("button", { name: "Add task" }).click();
  await page.getByRole("textbox", { name: "Task" }).fill("Water the ferns");
  await page.getByRole("button", { name: "Save" }).click();
  await guardApprovals(page);
  await page.getByRole("button", { name: "Clear" }).click();

  // An answer removes the dialog within its click.
  await dialogButton(page, "approve").click();
  await dialogButton(page, "approve").press("Enter");
  expect(await dialogButton(page, "approve").isVisible()).toBe(true);

  await dialogButton(page, "approve").dispatchEvent("click");
  await expect(page.getByRole("checkbox")).toHaveCount(0);
});
