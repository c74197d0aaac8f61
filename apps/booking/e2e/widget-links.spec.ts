import { SiteAgent, siteUrl } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { approved, NINE, test } from "./fixtures.ts";
import { expectOpensBooking, fillJobCard } from "./steps.ts";

const DESK = siteUrl("forms");
const heldIn = (page) => page.frameLocator("iframe").getByRole("region", { name: "Your bookings" });

/** Gives the new booking's reference. */
async function bookInFrame(page, clock) {
  const widget = page.frameLocator("iframe");
  await fillJobCard(widget, clock);
  await widget.getByRole("button", { name: "Review and book" }).click();
  await dialogButton(widget, "approve").click();
  return /LS-\d+/.exec(await widget.locator("article").innerText())[0];
}

async function hideTickets(page) {
  const [, reference, email] = /check (\S+) with (\S+)\./.exec(
    await page.getByText("To try one").innerText(),
  );
  await new SiteAgent(page).call("check_ticket_status", { reference, email });
  await page.getByRole("button", { name: "Hide my tickets" }).click();
  await expect(page.getByText("To try one")).toBeVisible();
}

test("what is typed in the desk's frame outlasts a look at another page, but not the visit @once", async ({
  page,
}) => {
  const name = page.frameLocator("iframe").getByLabel("Your name");
  const open = (path) => page.locator(`header a[href="${path}"]`).last().click();
  await page.goto(`${DESK}/repair`);
  await name.fill("Ada Half");
  await open("/");
  await expect(page.getByText("To try one")).toBeVisible();
  await page.goBack();
  await expect(name).toHaveValue("Ada Half");

  await open("/");
  await hideTickets(page);
  await open("/repair");
  await expect(name).toBeEnabled();
  await expect(name).toHaveValue("");
});

test("the desk's frame links to a booking after a reload, until the person hides their tickets @once", async ({
  page,
}) => {
  await page.goto(`${DESK}/repair`);
  const first = await bookInFrame(page, "9:00 AM");
  await page.reload();
  await expectOpensBooking(heldIn(page).getByRole("link"), first);

  await page.goto(DESK);
  await hideTickets(page);

  // The next person's own booking is listed, and so the list has loaded.
  await page.goto(`${DESK}/repair`);
  const second = await bookInFrame(page, "1:00 PM");
  await page.reload();
  await expect(heldIn(page).getByRole("listitem")).toHaveText([new RegExp(second)]);
});

test("a booking made in the lab is reached after a reload, and joins the site's own list @once", async ({
  page,
}) => {
  const twin = siteUrl("booking").replace("localhost", "127.0.0.1");
  await page.goto("/cross-origin");
  const agent = new SiteAgent(page, { fromOrigins: [twin] });
  const { booking } = await approved(agent, page.frameLocator("iframe"), "book_appointment", NINE);
  for (const name of ["Manage this booking", "My bookings"]) {
    await page.reload();
    await expectOpensBooking(heldIn(page).getByRole("link", { name }), booking.reference);
  }
  await page.getByRole("navigation").getByRole("link", { name: "My bookings" }).click();
  await expect(page.locator("article")).toContainText(booking.reference);
});
