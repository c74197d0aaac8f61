import { SiteAgent, siteLog, startSite, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { inspectorPanel } from "@webmcp-reference/site-checks/journeys";
import { approved, BIKE, DEMO, newRequest, signIn, sql, ticketsOf } from "./desk.ts";
import { callAction, cookieOf, newVisitor, post } from "./direct-calls.ts";

/** Another visitor's ticket, with a photo. */
async function strangersTicket() {
  const request = newRequest({ name: "Private Person" });
  const reference = String((await post("createSupportRequest", request, { cookie: newVisitor() })).reference);
  await sql("insert into photos values ($1, 'image/png', 'x')", reference);
  return { ...request, reference, photo: `/tickets/${reference}/photo` };
}

test("the demo password opens the samples and this browser's own, and nobody else's @once", async ({
  page,
  agent,
}) => {
  const theirs = await strangersTicket();
  await page.goto("/");
  const own = await approved(page, agent, "create_support_request", newRequest());
  await signIn(page);

  expect((await page.request.get(theirs.photo)).status()).toBe(404);
  const { tickets, total } = await agent.call("list_tickets", { status: "all" });
  expect(total).toBe(7);
  expect(tickets.map(({ reference }) => reference)).toEqual(
    expect.arrayContaining([own.reference, DEMO.reference]),
  );
  const { reference } = theirs;
  expect(await agent.call("open_ticket", { reference })).toMatchObject({ code: "not_found" });
  const answer = await post("answerTicket", { reference, message: "Hi" }, { cookie: await cookieOf(page) });
  expect(answer).toMatchObject({ code: "not_found" });
  expect(await post("closeAsStaff", { reference }, { cookie: await cookieOf(page) })).toMatchObject({
    code: "not_found",
  });
  expect(await agent.call("list_tickets", { query: reference })).toMatchObject({ total: 0 });
  expect(await ticketsOf(theirs.email)).toMatchObject([{ status: "open", thread: [theirs.message] }]);
  await page.goto(`/staff?ticket=${reference}`);
  await expect(page.getByText("No ticket has that reference.")).toBeVisible();
  await expect(page.getByText(theirs.name)).toHaveCount(0);
});

test("the operator's password opens every ticket, until it is changed @once", async ({ page, agent }) => {
  const { reference, photo } = await strangersTicket();
  await using first = await startSite("forms", { DESK_STAFF_PASSWORD: "first password" });
  await using second = await startSite("forms", { DESK_STAFF_PASSWORD: "second password" });
  const open = async (url) =>
    callAction("openTicket", [{ reference }], { url, cookie: await cookieOf(page) });

  await signIn(page);
  expect(await open(first.url)).toMatchObject({ code: "unauthorized" });

  await signIn(page, { site: first.url, password: "first password" });
  expect(await agent.call("open_ticket", { reference })).toMatchObject({ ok: true });
  expect((await page.request.get(first.url + photo)).status()).toBe(200);

  expect(await open(second.url)).toMatchObject({ code: "unauthorized" });
  expect((await page.request.get(second.url + photo)).status()).toBe(404);
});

test("what a visitor does to a sample, as its sender or as staff, is theirs alone @once", async ({
  page,
  agent,
  browser,
}) => {
  await page.goto("/");
  await agent.call("check_ticket_status", DEMO);
  await approved(page, agent, "reply_to_ticket", { message: "Call me on 555-0100." });
  await signIn(page);
  await agent.call("open_ticket", { reference: DEMO.reference });
  await approved(page, agent, "answer_ticket", { message: "We will call 555-0100." });
  await page.goto("/");
  expect(await approved(page, agent, "close_ticket")).toMatchObject({ status: "closed" });
  await expect(page.getByRole("article").getByText("555-0100")).toHaveCount(2);

  await using other = await browser.newPage();
  await other.goto("/");
  expect(await new SiteAgent(other).call("check_ticket_status", DEMO)).toMatchObject({ status: "answered" });
  await expect(other.getByRole("article")).toContainText("loose spoke");
  expect(await other.content()).not.toContain("555-0100");
  await signIn(other);
  expect(await new SiteAgent(other).call("list_tickets", { query: "555-0100" })).toMatchObject({ total: 0 });
  const opened = await new SiteAgent(other).call("open_ticket", { reference: DEMO.reference });
  expect(opened).toMatchObject({ status: "answered", messages: { length: 2 } });
});

test("hiding the tickets leaves the next person no draft and no reply to a sample @once", async ({
  page,
  agent,
}) => {
  await page.goto("/warranty");
  await agent.call("warranty_describe_bike", BIKE);
  await agent.call("warranty_go_to_step", { step: "bike" });
  const serial = page.locator("[name=serial]");
  await expect(serial).toHaveValue(BIKE.serial);
  await page.locator('a[href="/"]').first().click();
  await agent.call("check_ticket_status", DEMO);
  await approved(page, agent, "reply_to_ticket", { message: "Call me on 555-0101." });

  await page.getByRole("button", { name: "Hide my tickets" }).click();
  await expect(page.getByRole("article")).toHaveCount(0);
  expect(await agent.call("check_ticket_status", DEMO)).toMatchObject({ status: "answered" });
  await expect(page.getByRole("article")).not.toContainText("555-0101");
  await page.goBack();
  await expect(serial).toHaveValue("");
  await page.reload();
  await expect(serial).toHaveValue("");
});

for (const [button, path] of [
  ["Sign out", "/staff"],
  ["Hide my tickets", "/"],
]) {
  test(`"${button}" empties the inspector @once`, async ({ page, agent }) => {
    const panel = inspectorPanel(page);
    const saved = () => page.evaluate(() => JSON.stringify(sessionStorage));
    await signIn(page);
    await page.goto("/");
    await page.getByRole("button", { name: "Inspector" }).click();
    await panel.getByRole("button", { name: "Log" }).click();
    await agent.call("check_ticket_status", DEMO);
    await expect(panel).toContainText("check_ticket_status");
    await page.goto(path);
    await expect(panel).toContainText("check_ticket_status");

    await page.getByRole("button", { name: button }).click();
    await expect.poll(saved).not.toContain("check_ticket_status");
    await panel.getByRole("button", { name: "Log" }).click();
    await expect(panel).toContainText("No calls yet");
  });
}

test("signing out, and hiding the tickets, leave nothing in this tab or another @once", async ({
  page,
  agent,
  context,
}) => {
  await signIn(page);
  const other = await context.newPage();
  await other.goto("/staff");
  await new SiteAgent(other).call("open_ticket", { reference: DEMO.reference });
  await other.getByRole("textbox", { name: "Answer" }).fill("Private words");
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(other.getByLabel("Password")).toBeVisible();
  await expect(other.getByText("Ada Okafor")).toHaveCount(0);

  await page.goto("/");
  await approved(page, agent, "create_support_request", newRequest());
  await other.goto("/");
  await new SiteAgent(other).waitFor("reply_to_ticket");
  for (const tab of [other, page]) await tab.getByLabel("Message").fill("Private words");
  await page.getByRole("button", { name: "Hide my tickets" }).click();
  for (const tab of [page, other]) {
    await expect(tab.getByText("Your ticket and our answers will appear here")).toBeVisible();
    await expect(tab.getByLabel("Message")).toHaveValue("");
    await expect(tab.getByText("Keep the reference")).toHaveCount(0);
  }
});

test("a failed query is logged without what the visitor typed @once", async ({ page }) => {
  const request = newRequest({ name: "Private Person" });
  const cookie = newVisitor();
  await page.goto("/");
  await sql("alter table tickets rename to tickets_away");
  try {
    expect(await post("createSupportRequest", request, { cookie })).toMatchObject({ code: "unavailable" });
    await post("checkTicketStatus", DEMO, { cookie });
    await page.request.get(`/tickets/${DEMO.reference}/photo`);
  } finally {
    await sql("alter table tickets_away rename to tickets");
  }
  const log = siteLog("forms");
  expect(log).toMatch(/create_support_request threw.*42P01/);
  expect(log).toMatch(/could not use its database.*42P01/);
  for (const secret of [request.name, request.email, DEMO.reference, DEMO.email])
    expect(log).not.toContain(secret);
});
