import { dialogButton, expect } from "@webmcp-reference/testing";
import { ADA, approved, at, NINE, quietDay, test, ZONE } from "./fixtures.ts";
import { alertIn, fillJobCard, nearestIn, slotAt } from "./steps.ts";
import { Visitor } from "./visitor.ts";

test.use({ timezoneId: ZONE });
test.beforeEach(({ page }) => page.goto("/?service=tune-up"));

const TEN = { ...NINE, start: at("10:00"), staff: undefined };
const rivalTakesTen = async (staff) =>
  expect(await new Visitor().book({ ...TEN, staff, name: "Rival" })).toMatchObject({ ok: true });
const adas = async (diary) => (await diary.bookings()).filter(({ name }) => name === ADA.name);
const withTheo = [{ staff_id: "theo", starts_at: new Date(TEN.start) }];

test("by hand, anyone who is free takes over a lost slot, before the dialog or during it @once", async ({
  page,
  diary,
}) => {
  await fillJobCard(page, "10:00 AM Inés");
  await rivalTakesTen("Inés");
  await page.getByRole("button", { name: "Review and book" }).click();
  await expect(page.locator("dialog")).toContainText(/10:00 AM.*Mara Okafor/);
  await rivalTakesTen("Mara");
  await dialogButton(page, "approve").click();
  await expect(page.locator("dialog")).toContainText(/10:00 AM.*Theo Lindqvist.*lapsed/);
  await dialogButton(page, "approve").click();
  await expect(page.getByRole("status")).toContainText("is confirmed");
  expect(await adas(diary)).toMatchObject(withTheo);
});

test("by hand, a chosen mechanic is never replaced unasked, and the same time is offered first @once", async ({
  page,
  diary,
}) => {
  await page.getByRole("combobox", { name: "Mechanic" }).selectOption("mara");
  await fillJobCard(page, "10:00 AM Mara");
  await rivalTakesTen("Inés");
  await rivalTakesTen("Mara");
  await page.getByRole("button", { name: "Review and book" }).click();
  await expect(alertIn(page)).toContainText("it is taken. Theo Lindqvist is free then.");
  await expect(nearestIn(page)).toHaveText([
    /10:00 AM P[SD]T with Theo/,
    /8:30 AM P[SD]T with Mara/,
    /8:00 AM P[SD]T with Mara/,
  ]);

  await expect(slotAt(page, "10:00 AM")).toHaveCount(0);
  await page.keyboard.press("Tab");
  await expect(nearestIn(page).first()).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(slotAt(page, "10:00 AM Theo")).toBeChecked();
  await expect(alertIn(page)).toHaveCount(0);
  await page.getByRole("button", { name: "Review and book" }).click();
  await dialogButton(page, "approve").click();
  await expect(page.getByRole("status")).toContainText("is confirmed");
  expect(await adas(diary)).toMatchObject(withTheo);
});

test("by tool, a slot from a search for anyone is offered again with another mechanic", async ({
  page,
  agent,
  diary,
}) => {
  const { slots } = await agent.call("find_slots", {
    service: "Tune-up",
    when: `${quietDay.toString()} 10am`,
  });
  await rivalTakesTen(slots[0].staff);
  const { code, nearest } = await agent.call("book_appointment", { ...TEN, staff: slots[0].staff });
  expect([code, nearest[0]]).toMatchObject(["conflict", { start: TEN.start, staff: "Mara Okafor" }]);

  await rivalTakesTen("Mara");
  expect((await approved(agent, page, "book_appointment", TEN)).asked).toContain("Theo Lindqvist");
  expect(await adas(diary)).toMatchObject(withTheo);
});

test("a search reads past weeks that are full, to the first free time @once", async ({ agent, diary }) => {
  await diary.query(
    `insert into bookings (service_id, staff_id, starts_at, ends_at, name, email, price_cents)
     select 'flat-repair', 'mara', start, start + '30 minutes', 'x', 'x', 0
     from generate_series($1::timestamptz, $2::timestamptz - interval '30 minutes', '30 minutes') start`,
    [at("00:00"), `${quietDay.add({ weeks: 9 }).toString()} 15:00 ${ZONE}`],
  );
  const when = `from ${quietDay.toString()}`;
  const { slots } = await agent.call("find_slots", { service: "Flat repair", staff: "Mara", when });
  const [last, next] = [0, 1].map((days) => quietDay.add({ weeks: 9, days }).toString());
  expect(slots.map(({ start }) => start.slice(0, 16))).toEqual([
    ...["15:00", "15:30", "16:00"].map((clock) => `${last}T${clock}`),
    ...["08:00", "08:30", "09:00"].map((clock) => `${next}T${clock}`),
  ]);
  const amidst = `${quietDay.add({ weeks: 2 }).toString()} 9am`;
  expect(await agent.call("book_appointment", { ...NINE, start: amidst })).toMatchObject({
    error: expect.stringContaining("Nothing is free in the weeks around it"),
    nearest: [],
  });
});
