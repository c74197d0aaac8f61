import { SiteAgent, expectAccessible, leaveAndComeBack } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { approved, at, inWords, NINE, quietDay, test, ZONE } from "./fixtures.ts";
import { downloadCalendar, slotAt } from "./steps.ts";

test.use({ timezoneId: ZONE });
test.beforeEach(({ page }) => page.goto("/"));

test("a cancelled booking's move page says so, and its file cancels the event @once", async ({
  page,
  agent,
}) => {
  const { booking } = await approved(agent, page, "book_appointment", NINE);
  const added = await downloadCalendar(page, "Add to calendar");
  expect(added).toMatchObject({ method: "PUBLISH", status: "CONFIRMED", sequence: 0 });
  await approved(agent, page, "cancel_booking", { booking: "next" });
  await expect(page.getByRole("link", { name: "Remove from calendar" })).toBeVisible();

  await page.goto(`/bookings/${booking.reference}/move`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${booking.reference} is cancelled`);
  await expect(page.getByRole("button", { name: "Review and move" })).toHaveCount(0);
  await expectAccessible(page);
  expect(await downloadCalendar(page, "Remove from calendar")).toMatchObject({
    uid: added.uid,
    method: "CANCEL",
    status: "CANCELLED",
    sequence: 1,
    text: expect.stringMatching(/\r\nORGANIZER[^]*\r\nEND:VCALENDAR\r\n$/),
  });
});

test("a booking that has started cannot be moved, and its move page says so @once", async ({
  page,
  agent,
  diary,
}) => {
  const { booking } = await approved(agent, page, "book_appointment", NINE);
  await diary.query(
    "update bookings set starts_at = '2020-01-01 10:00', ends_at = '2020-01-01 11:00' where not is_sample",
  );
  await page.goto(`/bookings/${booking.reference}/move`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("has already started");
  await expect(page.getByRole("radio")).toHaveCount(0);
});

test("pages that were open when a booking was cancelled catch up @once", async ({ page, agent, context }) => {
  const { booking } = await approved(agent, page, "book_appointment", NINE);
  const [list, mover] = [await context.newPage(), await context.newPage()];
  await list.goto("/bookings");
  await mover.goto(`/bookings/${booking.reference}/move`);
  await slotAt(mover, "1:00 PM").click();
  await approved(agent, page, "cancel_booking", { booking: "next" });

  await list.getByRole("button", { name: "Cancel" }).click();
  await expect(list.locator("article .stamp")).toHaveText("cancelled");
  await mover.getByRole("button", { name: "Review and move" }).click();
  await expect(mover.getByRole("heading", { level: 1 })).toContainText("is cancelled");
});

test("a list restored from the back/forward cache shows a cancellation made since @once", async ({
  page,
  agent,
}) => {
  await approved(agent, page, "book_appointment", NINE);
  // Loaded as "/", which may be cached, and then taken to the list by the router.
  await page.goto("/");
  await agent.call("list_my_bookings");
  await leaveAndComeBack(page, async () => {
    await page.goto("/?service=tune-up");
    const tab = await page.context().newPage();
    await tab.goto("/");
    await approved(new SiteAgent(tab), tab, "cancel_booking", { booking: "next" });
    await tab.close();
  });
  await expect(page.locator("article .stamp")).toHaveText("cancelled");
});

test("the move page opens on the booking's day, marks its time and keeps its mechanic @once", async ({
  page,
  agent,
  diary,
}) => {
  // Inés is free too, and comes first for a new booking.
  await approved(agent, page, "book_appointment", { ...NINE, start: at("10:00"), staff: "Theo" });
  await page.getByRole("link", { name: "Move" }).click();
  await expect(page.locator("#times legend")).toHaveText(inWords(quietDay));
  await expect(page.getByRole("radio", { name: "Current" })).toHaveAccessibleName("10:00 AM Theo Current");
  await slotAt(page, "10:00 AM").click();
  await expect(page.getByText("That is the current time")).toBeVisible();
  const review = page.getByRole("button", { name: "Review and move" });
  await expect(review).toBeDisabled();

  await slotAt(page, "11:00 AM").click();
  await review.click();
  await expect(page.locator("dialog")).toContainText(/Mechanic\s*Theo Lindqvist/);
  await expect(page.locator("dialog")).not.toContainText("changes from");
  await dialogButton(page, "decline").click();

  await page.getByRole("combobox", { name: "Mechanic" }).selectOption("mara");
  await page.getByRole("radio", { name: "10:00 AM Mara Current" }).check();
  await review.click();
  await expect(page.locator("dialog")).toContainText(
    "The mechanic changes from Theo Lindqvist to Mara Okafor.",
  );
  await dialogButton(page, "approve").click();
  await expect(page.locator("article")).toContainText("Mara Okafor");
  expect(await diary.bookings()).toMatchObject([{ staff_id: "mara", starts_at: new Date(at("10:00")) }]);
});

test("two late moves and a late cancellation each show the total owed", async ({ page, agent, diary }) => {
  await approved(agent, page, "book_appointment", NINE);
  const move = { booking: "next", start: at("13:00") };
  for (const [name, input, figures, total] of [
    ["reschedule_booking", move, /Price\s+\$95\.00\s+Fee to move\s+\$15\.00/, "$110.00"],
    ["reschedule_booking", move, /Earlier late fees\s+\$15\.00\s+Fee to move\s+\$15\.00/, "$125.00"],
    [
      "cancel_booking",
      { booking: "next" },
      /Earlier late fees\s+\$30\.00\s+Fee to cancel\s+\$15\.00/,
      "$45.00",
    ],
  ] as const) {
    await diary.bringForward();
    const { asked, booking } = await approved(agent, page, name, input);
    expect(asked).toMatch(figures);
    expect(/Total owed\s+(\S+)/.exec(asked)?.[1]).toBe(total);
    expect(booking.totalOwed).toBe(total);
    await expect(page.locator("article")).toContainText(`Total owed${total}`);
  }
  expect(await diary.bookings()).toMatchObject([{ status: "cancelled", fees_cents: 4500 }]);
});
