import { siteEnv, test } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { Presenter, testJourneys } from "@webmcp-reference/site-checks/journeys";
import pg from "pg";

const countOf = (status) => async () => {
  const pool = new pg.Pool({ connectionString: siteEnv("booking", "DATABASE_URL") });
  const found = pool.query("select from bookings where status = $1 and not is_sample", [status]);
  return (await found.finally(() => pool.end())).rowCount;
};
// Each journey books and then cancels, so each leaves one cancelled booking.
const adds = { "Book a tune-up, then cancel it": 1, "Move a booking": 1, "Refused twice, then booked": 1 };

testJourneys(new URL("../evals.json", import.meta.url), {
  stored: { count: countOf("cancelled"), adds },
  leftBehind: countOf("confirmed"),
});

test("a journey leaves the person's own booking alone @once", async ({ page, agent }) => {
  await page.goto("/");
  const own = { service: "Tune-up", start: "next month", name: "Sam Okoro", email: "sam@example.com" };
  const booking = agent.call("book_appointment", own);
  await dialogButton(page, "approve").click();
  await booking;
  const presenter = new Presenter(page);
  await presenter.choose("Move a booking");
  await presenter.play();
  expect(await agent.call("list_my_bookings")).toMatchObject({
    bookings: [{ name: own.name, status: "confirmed" }],
  });
});
