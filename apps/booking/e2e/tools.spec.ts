import { dialogButton, expect } from "@webmcp-reference/testing";
import { ADA, approved, at, inWords, NINE, quietDay, test } from "./fixtures.ts";
import { byTools } from "./main-journey.ts";
import { Visitor } from "./visitor.ts";

test.beforeEach(({ page }) => page.goto("/"));

test("an agent searches, books, moves and cancels, and the page and the database follow", async ({
  page,
  agent,
  diary,
}) => {
  expect((await agent.call("list_services")).services.map(({ name }) => name)).toContain("Tune-up");

  const found = await agent.call("find_slots", {
    service: " TUNE UP ",
    when: `${quietDay.toString()} 11:00 to 15:00`,
    staff: "mara",
    page: "1",
  });
  expect(found.searched).toBe(`${inWords(quietDay)}, 11:00 AM to 3:00 PM`);
  // A 90-minute job cannot start at 11: Mara's break is at noon.
  expect(found.slots.map(({ start }) => start)).toEqual(
    ["12:30", "13:00", "13:30", "14:00", "14:30"].map(at),
  );
  expect(await page.locator("#times legend").innerText()).toBe(inWords(quietDay));
  expect(await page.locator("[data-match]").count()).toBe(5);

  const [{ start, staff }] = found.slots;
  const booked = await approved(agent, page, "book_appointment", {
    service: "Tune-up",
    start,
    staff,
    name: ADA.name,
    email: "Ada@Example.COM ",
  });
  expect(booked.asked).toMatch(/at 12:30 PM P[SD]T[^]*Mara Okafor[^]*\$15\.00 after[^]*\$95\.00/);
  const { reference } = booked.booking;
  expect(await page.locator("main").innerText()).toContain(`${reference} is confirmed`);
  expect(await diary.bookings()).toMatchObject([
    {
      starts_at: new Date(start),
      ends_at: new Date(at("14:00")),
      staff_id: "mara",
      price_cents: 9500,
      ...ADA,
    },
  ]);
  expect(await agent.call("list_my_bookings")).toMatchObject({ bookings: [{ reference, start, staff }] });

  // The new time overlaps the old one, which must not block it.
  const moved = await approved(agent, page, "reschedule_booking", { booking: "my tune-up", start: "1pm" });
  expect(moved.asked).toMatch(/12:30 PM[^]*1:00 PM[^]*\$95\.00[^]*Fee to move\s+\$0\.00/);
  expect(await page.locator("article time").getAttribute("datetime")).toBe(at("13:00"));
  expect(await diary.bookings()).toMatchObject([
    { starts_at: new Date(at("13:00")), staff_id: "mara", fees_cents: 0 },
  ]);

  const cancelled = await approved(agent, page, "cancel_booking", { booking: "my next booking" });
  expect(cancelled).toMatchObject({ ok: true, booking: { reference, status: "cancelled" } });
  expect(await page.locator("main").innerText()).toContain(`${reference} is cancelled`);
  expect(await diary.bookings()).toMatchObject([{ status: "cancelled", fees_cents: 0 }]);
  expect(await agent.call("list_my_bookings")).toMatchObject({ bookings: [] });
  expect(await agent.call("list_my_bookings", { show: "Past" })).toMatchObject({ bookings: [{ reference }] });

  const again = await agent.call("find_slots", { service: "Tune-up", when: at("13:00"), staff: "Mara" });
  expect(again.slots).toHaveLength(1);
  expect(await page.locator("[data-match]").count()).toBe(1);
});

test("the main journey by tools books the first slot that it found", async ({ page, agent, diary }) => {
  await diary.occupyMara();
  const [search, book] = byTools;
  const { slots } = await agent.call(search.name, search.input);
  const { booking } = await approved(agent, page, book.name, book.input);
  expect(booking.start).toBe(slots[0].start);
  expect(await diary.bookings()).toMatchObject([
    { service_id: "tune-up", staff_id: "mara", starts_at: new Date(booking.start) },
  ]);
});

test("declining, Escape and an abort each settle the call and book nothing", async ({
  page,
  agent,
  diary,
}) => {
  const answers = [
    ["declined", () => dialogButton(page, "decline").click()],
    ["declined", () => page.keyboard.press("Escape")],
  ];
  for (const [code, answer] of answers) {
    const call = await agent.start("book_appointment", NINE);
    await expect(dialogButton(page, "decline")).toBeFocused();
    await answer();
    expect(await call.result).toMatchObject({ ok: false, code });
  }
  const call = await agent.start("book_appointment", NINE);
  await expect(page.locator("dialog")).toBeVisible();
  await call.abort();
  await expect(call.result).rejects.toThrow();
  await expect(page.locator("dialog")).toHaveCount(0);
  expect(await diary.bookings()).toEqual([]);
});

test("a slot taken while the dialog is open gives a conflict, and a failed move keeps the booking", async ({
  page,
  agent,
  diary,
}) => {
  const whileAsking = async (name, input, rivalStart) => {
    const call = await agent.start(name, input);
    await expect(page.locator("dialog")).toBeVisible();
    expect(await new Visitor().book({ ...NINE, start: rivalStart })).toMatchObject({ ok: true });
    await dialogButton(page, "approve").click();
    return call.result;
  };

  const refused = await whileAsking("book_appointment", NINE, at("09:00"));
  expect(refused).toMatchObject({ code: "conflict", error: expect.stringContaining("it is taken") });
  expect(refused.nearest.map(({ start }) => start)).toEqual(["10:30", "12:30", "13:00"].map(at));

  await approved(agent, page, "book_appointment", { ...NINE, start: refused.nearest[0].start });
  const [, mine] = await diary.bookings();
  const move = await whileAsking(
    "reschedule_booking",
    { booking: "next", start: "3pm", staff: "Mara" },
    at("14:30"),
  );
  expect(move).toMatchObject({ code: "conflict", nearest: expect.arrayContaining([expect.anything()]) });
  expect((await diary.bookings())[1]).toEqual(mine);
});

test("when any time in a range will do, a lost slot leads to a fresh question @once", async ({
  page,
  agent,
  diary,
}) => {
  const call = await agent.start("book_appointment", { ...NINE, start: `${quietDay.toString()} morning` });
  await expect(page.locator("dialog")).toContainText("at 8:00 AM");
  await new Visitor().book({ ...NINE, start: at("08:00") });
  await dialogButton(page, "approve").click();
  await expect(page.locator("dialog")).toContainText(/at 9:30 AM[^]*lapsed/);
  expect(await diary.bookings()).toHaveLength(1);
  await dialogButton(page, "approve").click();
  expect(await call.result).toMatchObject({ booking: { start: at("09:30") } });
});

test("an approval covers the fee that was shown, and no other @once", async ({ page, agent, diary }) => {
  await approved(agent, page, "book_appointment", NINE);
  const call = await agent.start("cancel_booking", { booking: "next" });
  await expect(page.locator("dialog")).toContainText("$0.00");
  await diary.bringForward();
  await dialogButton(page, "approve").click();
  await expect(page.locator("dialog")).toContainText(/\$15\.00.*lapsed/);
  await dialogButton(page, "decline").click();
  expect(await call.result).toMatchObject({ code: "declined" });
  expect(await diary.bookings()).toMatchObject([{ status: "confirmed", fees_cents: 0 }]);

  expect(
    (await approved(agent, page, "reschedule_booking", { booking: "next", start: at("09:00") })).asked,
  ).toMatch(/Fee to move\s+\$15\.00/);
  await diary.bringForward();
  expect(await approved(agent, page, "cancel_booking", { booking: "next" })).toMatchObject({
    asked: expect.stringMatching(/Fee to cancel\s+\$15\.00/),
    booking: { fees: "$30.00" },
  });
  expect(await diary.bookings()).toMatchObject([{ status: "cancelled", fees_cents: 3000 }]);
});

test("a cancelled search stops its request", async ({ page, agent }) => {
  await page.route("**/api/slots*", () => undefined);
  const sent = page.waitForRequest("**/api/slots*");
  const call = await agent.start("find_slots", { service: "Full overhaul" });
  await sent;
  const failed = page.waitForEvent("requestfailed", (request) => request.url().includes("/api/slots"));
  await call.abort();
  expect((await failed).failure().errorText).toBe("net::ERR_ABORTED");
  await expect(call.result).rejects.toThrow();
  await expect(page.getByRole("radio", { name: /^Flat repair/ })).toBeChecked();
});
