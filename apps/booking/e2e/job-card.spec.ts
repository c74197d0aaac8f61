import { builtActions, outdatePage, siteUrl } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { ADA, approved, at, NINE, test, ZONE } from "./fixtures.ts";
import { alertIn, fillJobCard, searchFor, slotAt } from "./steps.ts";

test.use({ timezoneId: ZONE });
test.beforeEach(({ page }) => page.goto("/?service=tune-up"));

const review = (page) => page.getByRole("button", { name: "Review and book" }).click();

async function expectDetails(page, { name, email }) {
  await expect(page.getByLabel("Your name")).toHaveValue(name);
  await expect(page.getByLabel("Email")).toHaveValue(email);
}

test("the details and the slot survive Back and a change of slot, until they are booked @once", async ({
  page,
  diary,
}) => {
  await fillJobCard(page, "9:00 AM");
  await page.getByRole("link", { name: "My bookings" }).click();
  await expect(page.getByText("Nothing on the stand")).toBeVisible();
  await page.goBack();
  await expectDetails(page, ADA);
  await expect(slotAt(page, "9:00 AM")).toBeChecked();

  await page.getByRole("radio", { name: /^Flat repair/ }).click();
  await slotAt(page, "11:30 AM").click();
  await review(page);
  await dialogButton(page, "approve").click();
  await expect(page.getByRole("status")).toContainText("is confirmed");
  expect(await diary.bookings()).toMatchObject([
    { ...ADA, service_id: "flat-repair", starts_at: new Date(at("11:30")) },
  ]);
  await page.goBack();
  await expectDetails(page, { name: "", email: "" });
});

test("offline, the form stays and says that the connection is lost", async ({
  page,
  agent,
  context,
  diary,
  problems,
}) => {
  problems.allow(/ERR_INTERNET_DISCONNECTED/);
  const lost = "The connection to the site is lost.";
  await fillJobCard(page, "9:00 AM");
  await context.setOffline(true);
  await review(page);
  await expect(alertIn(page)).toContainText([lost]);
  await searchFor(page, "tomorrow");
  await expect(alertIn(page)).toContainText([lost, lost]);
  expect((await agent.call("find_slots", { service: "Tune-up" })).error).toContain(lost);
  await expectDetails(page, ADA);

  await context.setOffline(false);
  await review(page);
  await dialogButton(page, "approve").click();
  await expect(page.getByRole("status")).toContainText("is confirmed");
  expect(await diary.bookings()).toMatchObject([{ ...ADA, starts_at: new Date(NINE.start) }]);
});

test("a page from an earlier build says to reload", async ({ page, agent, diary, problems }) => {
  problems.allow(/status of 409/);
  const reload = /has been updated.*Reload the page/;
  await approved(agent, page, "book_appointment", NINE);
  const before = await diary.bookings();
  await outdatePage(page);

  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(alertIn(page)).toContainText(reload);
  expect((await agent.call("list_my_bookings")).error).toMatch(reload);
  await page.goto("/embed");
  await expect(alertIn(page)).toContainText([reload]);
  await fillJobCard(page, "1:00 PM");
  await review(page);
  await expect(alertIn(page)).toContainText([reload, reload]);
  expect(await diary.bookings()).toEqual(before);
});

test("a refusal uses the field's label, and nothing that is meant for an agent @once", async ({
  page,
  agent,
  diary,
}) => {
  await searchFor(page, "1999-05-04");
  await expect(alertIn(page)).toContainText(/^“When, in your words” is in the past/);
  await fillJobCard(page, "9:00 AM");
  await page.getByLabel("Your name").fill("x".repeat(101));
  await page.getByLabel("Email").fill("ada@example");
  await review(page);
  await expect(alertIn(page)).toHaveText(
    "Your name must be at most 100 characters. Email must be an email address, such as ada@example.com.",
  );

  const { booking } = await approved(agent, page, "book_appointment", NINE);
  await diary.query("delete from bookings where not is_sample");
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(alertIn(page)).toHaveText(
    `Booking "${booking.reference}" is not an upcoming booking in this browser.`,
  );
});

test("an oversize post gets a 413 that names the limit @once", async ({ request }) => {
  const response = await request.post("/", {
    headers: { "next-action": builtActions("booking").get("quoteBooking").id, origin: siteUrl("booking") },
    data: JSON.stringify([{ ...NINE, name: "x".repeat(2_000_000) }]),
  });
  expect([response.status(), await response.text()]).toEqual([
    413,
    expect.stringContaining("the limit is 1 MB"),
  ]);
});
