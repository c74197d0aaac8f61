import { expectAccessible, leaveAndComeBack } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { ADA, at, inWords, NINE, quietDay, test, ZONE } from "./fixtures.ts";
import { byHand } from "./main-journey.ts";
import { downloadCalendar, searchQuietDay } from "./steps.ts";
import { Visitor } from "./visitor.ts";

test.describe("in Portland", () => {
  test.use({ timezoneId: ZONE });

  test("a person books, saves the calendar file, moves and cancels @once", async ({ page, diary }) => {
    await diary.occupyMara();
    await page.goto("/");
    for (const step of byHand) await step(page);
    await expect(page.getByRole("status")).toContainText("is confirmed");
    await expect(page.getByText("Your time")).toHaveCount(0);
    const [booking] = await diary.bookings();
    expect(booking).toMatchObject({ service_id: "tune-up", staff_id: "mara", ...ADA });
    await expectAccessible(page);

    expect(await downloadCalendar(page, "Add to calendar")).toMatchObject({
      name: `larch-and-spoke-LS-${booking.number}.ics`,
      start: booking.starts_at,
    });

    await page.getByRole("link", { name: "Move" }).click();
    await searchQuietDay(page);
    await page.getByRole("radio", { name: "3:00 PM" }).click();
    await page.getByRole("button", { name: "Review and move" }).click();
    await dialogButton(page, "approve").click();
    await expect(page.getByRole("status")).toContainText("has its new time");
    expect(await diary.bookings()).toMatchObject([{ starts_at: new Date(at("15:00")) }]);

    await page.getByRole("button", { name: "Cancel" }).click();
    await dialogButton(page, "approve").click();
    await expect(page.getByRole("status")).toContainText("is cancelled");
    expect(await diary.bookings()).toMatchObject([{ status: "cancelled" }]);
    await expect(page.locator(":focus")).toHaveText(/^\s*Booking \S+ is cancelled\.$/);
  });

  test("a slot that has gone is explained, and what was typed stays @once", async ({ page }) => {
    await page.goto("/?service=tune-up");
    await searchQuietDay(page);
    await page.getByRole("radio", { name: "9:00 AM" }).click();
    await page.getByLabel("Your name").fill(ADA.name);
    await page.getByLabel("Email").fill(ADA.email);
    await new Visitor().book(NINE);
    await page.getByRole("button", { name: "Review and book" }).click();
    await expect(page.locator("main").getByRole("alert")).toContainText("it is taken");
    await expect(page.getByRole("radio", { name: "9:00 AM" })).toHaveCount(0);
    await expect(page.getByLabel("Your name")).toHaveValue(ADA.name);
  });

  test("a page restored from the back/forward cache drops slots that have gone, and keeps its tools", async ({
    page,
    agent,
  }) => {
    await page.goto("/");
    await agent.call("find_slots", { service: "Tune-up", when: quietDay.toString() });
    await expect(page.getByRole("radio", { name: "9:00 AM" })).toHaveCount(1);
    await leaveAndComeBack(page, async () => {
      await page.goto("/bookings");
      await new Visitor().book(NINE);
    });
    await expect(page.getByRole("radio", { name: "9:00 AM" })).toHaveCount(0);
    expect(await agent.call("list_services")).toMatchObject({ ok: true });
  });
});

test.describe("on a phone in Tokyo", () => {
  test.use({ timezoneId: "Asia/Tokyo", viewport: { width: 320, height: 640 } });

  test("the keyboard alone books, with both zones shown and no sideways scroll @once", async ({
    page,
    diary,
  }) => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    const thursday = quietDay.add({ days: 1 });
    await page.goto("/");
    await searchQuietDay(page);

    // Past the search button and the two month buttons, to the selected day.
    await press("Tab", "Tab", "Tab", "Tab", "ArrowRight");
    await press("Enter");
    await expect(page.locator("#times")).toHaveAttribute("aria-busy", "false");
    await expect(page.locator("#times legend")).toHaveText(inWords(thursday));
    await press("Tab", "ArrowDown", "Tab");
    await expect(page.getByRole("radio", { name: /^8:30 AM Fri (12|1):30 AM/ })).toBeChecked();
    await page.keyboard.type(ADA.name);
    await press("Tab");
    await page.keyboard.type(ADA.email);
    expect(await overflow()).toBe(0);
    await press("Enter");
    await expect(page.locator("dialog")).toContainText(/Your time\s*Friday/);
    await press("Tab", "Enter");

    await expect(page.locator("article")).toContainText("Your time: Friday");
    expect(await overflow()).toBe(0);
    const { epochMilliseconds } = thursday.toZonedDateTime({ timeZone: ZONE, plainTime: "08:30" });
    expect(await diary.bookings()).toMatchObject([{ starts_at: new Date(epochMilliseconds) }]);
  });
});
