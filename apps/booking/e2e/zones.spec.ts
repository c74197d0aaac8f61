import { dialogButton, expect } from "@webmcp-reference/testing";
import { Temporal } from "temporal-polyfill";
import { approved, at, NINE, quietDay, test } from "./fixtures.ts";
import { fillJobCard, nearestIn, searchFor, slotAt } from "./steps.ts";

/** A time of the quiet day in Portland, on the clocks of `zone`. */
const there = (plainTime, zone) => Temporal.Instant.from(at(plainTime)).toZonedDateTimeISO(zone);
const clock = ({ hour, minute }) =>
  `${hour % 12 || 12}:${String(minute).padStart(2, "0")} ${hour < 12 ? "AM" : "PM"}`;

test.describe("in Tokyo", () => {
  test.use({ timezoneId: "Asia/Tokyo" });
  const both = (plainTime, weekday = "Thu") =>
    `${clock(Temporal.PlainTime.from(plainTime))} P[SD]T \\(your time: ${weekday}, \\w+ \\d+, ${clock(there(plainTime, "Asia/Tokyo"))} GMT\\+9\\)`;

  test("every time names its zone, and gives the visitor's own @once", async ({ page }) => {
    const dialog = page.locator("dialog");
    await page.goto("/?service=tune-up");
    await searchFor(page, `${quietDay.toString()} 7am`);
    await expect(nearestIn(page).first()).toHaveText(new RegExp(both("08:00")));

    await fillJobCard(page, "9:00 AM");
    await expect(page.locator("p", { hasText: "Your slot" })).toContainText(new RegExp(both("09:00")));
    await page.getByRole("button", { name: "Review and book" }).click();
    await expect(dialog).toContainText(new RegExp(`after Tue, [^(]*${both("09:00", "Wed")}`));
    await dialogButton(page, "approve").click();

    await page.getByRole("link", { name: "Move" }).click();
    await expect(page.getByText("now set for")).toContainText(new RegExp(both("09:00")));
    await slotAt(page, "1:00 PM").click();
    await page.getByRole("button", { name: "Review and move" }).click();
    await expect(dialog).toContainText(new RegExp(`From[^(]*${both("09:00")}`));

    await page.goto("/embed?service=tune-up");
    await expect(page.getByRole("region", { name: "Your bookings" })).toContainText(
      new RegExp(both("09:00")),
    );
    await fillJobCard(page, "1:00 PM");
    await page.getByRole("button", { name: "Review and book" }).click();
    await expect(dialog).toContainText(new RegExp(`You already have[^(]*${both("09:00")}`));
  });
});

test("each tool that takes a time reads it in timeZone, and says it back there", async ({
  page,
  agent,
  diary,
}) => {
  const timeZone = "Europe/Berlin";
  const [nine, one, night] = ["09:00", "13:00", "05:00"].map((plainTime) => there(plainTime, timeZone));
  const day = nine.toPlainDate().toString();
  await page.goto("/");

  const shut = await agent.call("book_appointment", { ...NINE, start: `${day} ${clock(night)}`, timeZone });
  expect(shut.nearest[0]).toMatchObject({
    yourTime: expect.stringContaining(clock(there("08:00", timeZone))),
  });

  const booked = await approved(agent, page, "book_appointment", {
    ...NINE,
    start: `${day} ${clock(nine)}`,
    timeZone,
  });
  for (const said of [booked.asked, booked.booking.yourTime]) expect(said).toContain(`${clock(nine)} GMT+`);
  expect(await diary.bookings()).toMatchObject([{ starts_at: new Date(at("09:00")) }]);

  const moved = await approved(agent, page, "reschedule_booking", {
    booking: clock(nine),
    start: clock(one),
    timeZone,
  });
  for (const said of [moved.asked, moved.booking.yourTime]) expect(said).toContain(`${clock(one)} GMT+`);
  expect(await diary.bookings()).toMatchObject([{ starts_at: new Date(at("13:00")) }]);

  const refusals = await agent.sequence(
    { name: "book_appointment", input: { ...NINE, timeZone: "Nowhere" } },
    { name: "reschedule_booking", input: { booking: "next", start: "3pm", timeZone: "Nowhere" } },
    { name: "cancel_booking", input: { booking: "next", timeZone: "Nowhere" } },
  );
  for (const refusal of refusals)
    expect(refusal).toMatchObject({ code: "invalid_input", error: expect.stringMatching(/^timeZone /) });

  await approved(agent, page, "cancel_booking", { booking: clock(one), timeZone });
  expect(await diary.bookings()).toMatchObject([{ status: "cancelled" }]);
});
