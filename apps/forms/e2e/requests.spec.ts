import { test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { approved, hold, newRequest, reviewButton, sql, ticketsOf } from "./desk.ts";
import { byHand, byTools, request as mainRequest } from "./main-journey.ts";

const TOOL = "create_support_request";
const field = (page, name) => page.locator(`#${TOOL} [name=${name}]`);

test.beforeEach(({ page }) => page.goto("/"));

test("the main journey stores the same ticket by tools and by hand", async ({ page, agent, context }) => {
  const stored = async () => {
    const reference = await page.getByRole("article").getByRole("heading").textContent();
    return sql(
      "select name, email, topic, team, order_number, body from tickets join messages using (reference) where reference = $1",
      reference,
    );
  };
  const { name, email, topic, orderNumber, message } = mainRequest;
  const expected = [{ name, email, topic, team: "orders", order_number: orderNumber, body: message }];

  for (const call of byTools)
    expect(await approved(page, agent, call.name, call.input)).toMatchObject({ ok: true });
  expect(await stored()).toEqual(expected);

  await context.clearCookies();
  await page.goto("/");
  for (const step of byHand) await step(page);
  expect(await stored()).toEqual(expected);
});

test("the person sees what the agent filled, edits it and sends it", async ({ page, agent }) => {
  const request = newRequest();
  const call = await agent.start(TOOL, request);
  await expect(page.getByText("Review and send")).toBeVisible();
  await expect(page.getByRole("status", { name: "Announcements" })).toContainText("waiting for your review");
  await expect(page.locator(".review")).toBeFocused();
  await expect(page.locator("[data-agent-filled]")).toHaveCount(4);
  await expect(page.getByText("Goes to the Workshop team.")).toBeVisible();
  await expect(page.locator(`#${TOOL}`)).toHaveCSS("outline-style", "dashed");
  expect(await ticketsOf(request.email)).toEqual([]);

  await field(page, "message").fill("In my own words.");
  await expect(page.locator("[data-agent-filled]")).toHaveCount(3);
  await reviewButton(page, "approve").click();
  const reply = await call.result;
  expect(reply).toMatchObject({ ok: true, team: "workshop", status: "open" });
  expect(await page.getByRole("article").textContent()).toContain(reply.reference);
  expect(await field(page, "message").inputValue()).toBe("");
  expect(await ticketsOf(request.email)).toMatchObject([
    { reference: reply.reference, thread: ["In my own words."] },
  ]);
});

test("reject, abort and reset each settle the call and send nothing", async ({ page, agent }) => {
  const request = newRequest();
  await agent.waitFor(TOOL);
  await field(page, "message").fill("Half a thought");

  const rejected = await agent.start(TOOL, request);
  await reviewButton(page, "decline").click();
  expect(await rejected.result).toFailWith("declined");
  await expect(field(page, "message")).toHaveValue("Half a thought");
  await expect(field(page, "email")).toHaveValue("");

  const aborted = await agent.start(TOOL, request);
  await reviewButton(page, "approve").waitFor();
  await aborted.abort();
  await expect(aborted.result).rejects.toThrow();
  await expect(page.getByText("The agent withdrew its request")).toBeVisible();
  await expect(field(page, "message")).toHaveValue("Half a thought");

  const reset = await agent.start(TOOL, request);
  await reviewButton(page, "approve").evaluate((button) => button.form.reset());
  await expect(reset.result).rejects.toThrow(/reset/);
  await expect(page.locator("[data-review], [data-agent-filled]")).toHaveCount(0);
  expect(await ticketsOf(request.email)).toEqual([]);
});

test("bad input is refused by field, with no review and no text lost", async ({ page, agent }) => {
  const request = newRequest();
  expect(await agent.call(TOOL, { ...request, email: "nope", name: " " })).toMatchObject({
    ok: false,
    code: "invalid_input",
    fields: { email: expect.stringContaining("email address"), name: "name is required." },
  });
  await expect(field(page, "email")).toHaveAccessibleDescription(/^Email must be an email address/);
  await expect(field(page, "message")).toHaveValue(request.message);
  expect(await agent.call(TOOL, { ...request, message: "x".repeat(2001) })).toMatchObject({
    error: "message must be at most 2000 characters.",
  });
  expect(await ticketsOf(request.email)).toEqual([]);

  await page.getByRole("button", { name: "Undo the agent's changes" }).click();
  await expect(field(page, "message")).toHaveValue("");
});

test("a 5 MB argument is quickly refused with its limit, and never sent", async ({ page, agent }) => {
  const posts = [];
  page.on("request", (sent) => sent.method() === "POST" && posts.push(sent));
  test.setTimeout(20_000);
  const reply = await agent.call(TOOL, newRequest({ message: "x".repeat(5_000_000) }));
  expect(reply).toMatchObject({ code: "invalid_input", error: expect.stringContaining("2000 characters") });
  expect(posts).toEqual([]);
});

test("names, scripts and markup are stored and shown as typed @once", async ({ page, agent }) => {
  const name = "José O'Brien-Núñez 김민수 مریم 👩‍👩‍👧";
  const message = "<img src=x onerror=alert(1)></script>\n=1+1";
  const { email } = newRequest();
  await approved(
    page,
    agent,
    TOOL,
    newRequest({ name, message: `${message}\u202E`, email: ` ${email.toUpperCase()} ` }),
  );
  expect(await ticketsOf(email)).toMatchObject([{ name, thread: [message] }]);
  await expect(page.getByRole("article")).toContainText(name);
  await expect(page.getByRole("article")).toContainText(message);
});

test("a double click answers the agent once and makes one ticket", async ({ page, agent }) => {
  const request = newRequest();
  const release = await hold(page, (sent) => sent.method() === "POST");
  const call = await agent.start(TOOL, request);
  await reviewButton(page, "approve").waitFor();
  await page.locator(`#${TOOL}`).evaluate((form) => form.requestSubmit());
  await page.locator(`#${TOOL}`).evaluate((form) => form.requestSubmit());
  release();
  expect(await call.result).toMatchObject({ ok: true });
  expect(await ticketsOf(request.email)).toHaveLength(1);
});

test("a retry after a lost reply finds the first ticket @once", async ({ page, agent, problems }) => {
  problems.allow(/ERR_FAILED/);
  const request = newRequest();
  await page.route("/", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  expect(await approved(page, agent, TOOL, request)).toFailWith("unavailable");
  const [first] = await ticketsOf(request.email);
  expect(await approved(page, agent, TOOL, request)).toMatchObject({ ok: true, reference: first.reference });
  expect(await ticketsOf(request.email)).toMatchObject([{ thread: [request.message] }]);
});

test("a link from an order starts the form with its topic and number", async ({ page, agent }) => {
  await page.goto("/?topic=nonsense&order=1&order=2");
  await expect(field(page, "topic")).toHaveValue("");
  await page.goto("/?topic=return&order=1042");
  await expect(field(page, "topic")).toHaveValue("return");
  const { name, email, message } = newRequest();
  await approved(page, agent, TOOL, { name, email, message });
  expect(await ticketsOf(email)).toMatchObject([{ topic: "return", order_number: "1042" }]);
  await expect(field(page, "orderNumber")).toHaveValue("");
});
