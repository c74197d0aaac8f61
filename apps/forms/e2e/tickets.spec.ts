import { SiteAgent, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { approved, DEMO, newRequest, reviewButton, signIn, sql, ticketsOf } from "./desk.ts";

const ALWAYS = [
  "check_ticket_status",
  "create_support_request",
  "open_page",
  "read_help_article",
  "search_help",
];
const plus = (...names: string[]) => [...ALWAYS, "list_my_tickets", ...names].toSorted();

test("a status check answers in place, and its new tools are there at once", async ({ page, agent }) => {
  await page.goto("/");
  await agent.waitFor(...ALWAYS);
  expect(await agent.names()).toEqual(ALWAYS);
  await page.evaluate(() => (window.samePage = true));

  const [wrongEmail, unknown, found, thread] = await agent.sequence(
    { name: "check_ticket_status", input: { ...DEMO, email: "eve@example.com" } },
    { name: "check_ticket_status", input: { ...DEMO, reference: "LS-0000-0000" } },
    { name: "check_ticket_status", input: { reference: " ls demo 2345 ", email: "Ada@Example.COM " } },
    { name: "read_ticket" },
  );
  expect(wrongEmail).toFailWith("not_found");
  expect(unknown).toEqual(wrongEmail);
  expect(found).toEqual({
    ok: true,
    reference: DEMO.reference,
    status: "answered",
    topic: "repair",
    team: "workshop",
    updatedAt: expect.any(String),
  });
  expect(thread.messages[0]).toMatchObject({
    from: "staff",
    untrustedText: expect.stringContaining("loose spoke"),
  });
  expect(
    (await agent.tools()).find(({ name }) => name === "read_ticket").annotations.untrustedContentHint,
  ).toBe(true);
  await expect(page.getByRole("status", { name: "Announcements" })).toContainText("Done by your agent");
  expect(await page.evaluate(() => window.samePage)).toBe(true);

  await page.getByRole("button", { name: "Hide my tickets" }).click();
  await expect.poll(() => agent.names()).toEqual(ALWAYS);
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});

test("the tools follow the ticket's state", async ({ page, agent }) => {
  const request = newRequest();
  await page.goto("/");
  await approved(page, agent, "create_support_request", request);
  expect(await agent.names()).toEqual(plus("read_ticket", "reply_to_ticket", "close_ticket"));
  expect(await approved(page, agent, "reply_to_ticket", { message: "Only in the low gears." })).toMatchObject(
    { ok: true },
  );

  // It removes itself, and still returns its result.
  expect(await approved(page, agent, "close_ticket")).toMatchObject({ ok: true, status: "closed" });
  expect(await agent.names()).toEqual(plus("read_ticket", "reopen_ticket"));
  expect(await ticketsOf(request.email)).toMatchObject([
    { status: "closed", thread: [request.message, "Only in the low gears."] },
  ]);

  expect(await agent.call("reopen_ticket")).toMatchObject({ ok: true, status: "open" });
  expect(await ticketsOf(request.email)).toMatchObject([{ status: "open" }]);

  // A review that waits on one ticket must not close another.
  const waiting = await agent.start("close_ticket");
  await reviewButton(page, "approve").waitFor();
  await agent.call("check_ticket_status", DEMO);
  await expect(waiting.result).rejects.toThrow();
  await expect(reviewButton(page, "approve")).toHaveCount(0);
});

test("a reply to a ticket that another tab closed is refused, and kept @once", async ({
  page,
  agent,
  context,
}) => {
  const request = newRequest();
  await page.goto("/");
  await approved(page, agent, "create_support_request", request);
  const other = await context.newPage();
  await other.goto("/");
  await approved(other, new SiteAgent(other), "close_ticket");
  await other.close();

  expect(await approved(page, agent, "reply_to_ticket", { message: "Too late?" })).toMatchObject({
    code: "conflict",
  });
  await expect(page.getByRole("textbox", { name: "Reply" })).toHaveValue("Too late?");
  expect(await ticketsOf(request.email)).toMatchObject([{ thread: [request.message] }]);
});

test("staff tools come at sign-in and go at sign-out", async ({ page, agent }) => {
  const request = newRequest({ topic: "return" });
  await page.goto("/");
  const { reference } = await approved(page, agent, "create_support_request", request);
  await agent.call("open_page", { page: "staff" });
  expect(await agent.names()).toEqual(["open_page", "read_help_article"]);
  await page.getByLabel("Password").fill("wrong");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByText("That is not the staff password.")).toBeVisible();

  await signIn(page);
  const [list, opened] = await agent.sequence(
    { name: "list_tickets", input: { status: "open", team: "orders" } },
    { name: "open_ticket", input: { reference } },
  );
  expect(list.tickets[0]).toMatchObject({ reference });
  expect(new Set(list.tickets.map(({ status, team }) => `${status} ${team}`))).toEqual(
    new Set(["open orders"]),
  );
  expect(await page.getByRole("list", { name: "Tickets" }).getByRole("listitem").count()).toBe(
    list.tickets.length,
  );
  expect(opened.messages).toMatchObject([{ from: "customer", untrustedText: request.message }]);
  expect(await agent.names()).toEqual([
    "answer_ticket",
    "close_ticket",
    "list_tickets",
    "open_page",
    "open_ticket",
    "read_help_article",
  ]);
  expect(JSON.stringify(await agent.tools())).not.toMatch(/password/i);

  expect(await approved(page, agent, "answer_ticket", { message: "Bring it by." })).toMatchObject({
    status: "answered",
  });
  expect(await ticketsOf(request.email)).toMatchObject([
    { status: "answered", thread: [request.message, "Bring it by."] },
  ]);

  await page.getByRole("button", { name: "Sign out" }).click();
  await expect.poll(() => agent.names()).toEqual(["open_page", "read_help_article"]);
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});

test("the same words sent again later are stored again, and a retry is not", async ({
  page,
  agent,
  problems,
}) => {
  problems.allow(/ERR_FAILED/);
  const request = newRequest();
  const reply = () => approved(page, agent, "reply_to_ticket", { message: "Any news?" });
  await page.goto("/");
  await approved(page, agent, "create_support_request", request);
  await reply();
  await page.route("/", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  expect(await reply()).toMatchObject({ code: "unavailable" });
  expect(await reply()).toMatchObject({ ok: true });
  expect(await ticketsOf(request.email)).toMatchObject([
    { thread: [request.message, "Any news?", "Any news?"] },
  ]);

  await approved(page, agent, "create_support_request", request);
  expect(await ticketsOf(request.email)).toHaveLength(2);
});

test("two requests are both listed, and each opens by its link or by a tool", async ({
  page,
  agent,
  browser,
}) => {
  const ticket = page.getByRole("article");
  const links = page.getByRole("list", { name: "Tickets" }).getByRole("link");
  await page.goto("/");
  const sent = [];
  for (const message of ["The first.", "The second."]) {
    const request = newRequest({ message });
    sent.push({ ...request, ...(await approved(page, agent, "create_support_request", request)) });
  }
  const [first, second] = sent;
  await expect(links).toHaveCount(2);
  for (const { reference, message } of [second, first]) {
    await links.filter({ hasText: reference }).click();
    await expect(page).toHaveURL(new RegExp(reference));
    await expect(ticket).toContainText(message);
  }
  await page.reload();
  await approved(page, agent, "reply_to_ticket", { message: "On the first." });
  expect(await ticketsOf(first.email)).toMatchObject([{ thread: [first.message, "On the first."] }]);

  await using stranger = await browser.newPage();
  await stranger.goto(page.url());
  await expect(stranger.getByText("give its reference and email")).toBeVisible();
  expect((await stranger.goto(`/tickets/${first.reference}`)).status()).toBe(404);

  const { tickets } = await agent.call("list_my_tickets");
  expect(tickets.map(({ reference }) => reference)).toEqual([first.reference, second.reference]);
  await agent.call("read_ticket", { reference: second.reference });
  expect(await ticket.textContent()).toContain(second.message);
  await agent.call("check_ticket_status", DEMO);
  expect(await ticket.textContent()).toContain("loose spoke");
});

test("a reply on a thread of 500 messages does not bring the thread back @once", async ({ page, agent }) => {
  await page.goto("/");
  const { reference } = await approved(page, agent, "create_support_request", newRequest());
  await sql(
    "insert into messages (reference, author, body) select $1, 'staff', n || repeat(' long', 399) from generate_series(1, 500) n",
    reference,
  );
  let bytes;
  await page.route(
    "/",
    async (route) => {
      const response = await route.fetch();
      bytes = (await response.body()).length;
      await route.fulfill({ response });
    },
    { times: 1 },
  );
  await approved(page, agent, "reply_to_ticket", { message: "Any news?" });
  expect(bytes).toBeLessThan(60_000);
  const messages = page.getByRole("article").getByRole("listitem");
  await expect(messages.last()).toContainText("Any news?");
  await page.getByRole("link", { name: "Read all 502" }).click();
  await expect(messages).toHaveCount(502);
});
