import { SiteAgent, expectAccessible, loseCommitReplies, siteUrl } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { approved, at, FIRST_FREE, inWords, NINE, quietDay, test } from "./fixtures.ts";
import { expectOpensBooking } from "./steps.ts";

const WIDGET_TOOLS = ["book_appointment", "find_slots", "list_services"];
const BOOKING = siteUrl("booking");
const TWIN = BOOKING.replace("localhost", "127.0.0.1");

const namesFrom = async (agent, origin) =>
  (await agent.tools())
    .filter((tool) => tool.origin === origin)
    .map(({ name }) => name)
    .toSorted();
const widgetFrame = async (page) => (await page.locator("iframe").elementHandle()).contentFrame();

test("the support desk's agent books through the framed widget, which asks in its own frame", async ({
  page,
  runtime,
  diary,
}) => {
  const response = await page.goto(`${siteUrl("forms")}/repair`);
  expect(response.headers()["permissions-policy"]).toBe(`tools=(self "${BOOKING}")`);
  const agent = new SiteAgent(page, { runtime, fromOrigins: [BOOKING] });
  const widget = page.frameLocator("iframe");
  await expect.poll(() => namesFrom(agent, BOOKING)).toEqual(WIDGET_TOOLS);

  const { slots } = await agent.call("find_slots", {
    service: "brakes",
    when: `${quietDay.toString()} afternoon`,
  });
  expect(await widget.locator("#times legend").innerText()).toBe(inWords(quietDay));

  const call = await agent.start("book_appointment", {
    ...NINE,
    service: "brakes",
    start: slots[0].start,
    staff: slots[0].staff,
  });
  await expect(widget.locator("dialog")).toContainText("$55.00");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  await expect(dialogButton(widget, "decline")).toBeFocused();
  await dialogButton(widget, "approve").click();
  const result = await call.result;
  expect(await widget.locator("article").innerText()).toContain(result.booking.reference);
  const rows = await diary.bookings();
  expect(rows).toMatchObject([{ service_id: "brake-service", starts_at: new Date(at("12:00")) }]);
  expect(JSON.stringify(result)).not.toContain(rows[0].key);

  await page.reload();
  await expect(widget.getByRole("region", { name: "Your bookings" })).toContainText(result.booking.reference);
  await page.goto("/bookings");
  await expect(page.locator("article")).toContainText(result.booking.reference);
});

test("the lab's tools come and go with each of the three conditions", async ({ page, runtime, problems }) => {
  problems.allow(/could not be registered|[Pp]ermissions policy/);
  await page.goto("/cross-origin");
  const agent = new SiteAgent(page, { runtime, fromOrigins: [TWIN] });
  const board = page.getByRole("region", { name: "Tools from the widget" });
  const expectBoard = async (reason, tools) => {
    await expect(board).toContainText(reason);
    await expect(board.getByRole("button")).toHaveText(tools);
  };
  // Each check waits until the widget has done its part, so an empty list cannot mean "not loaded yet".
  const proofs = {
    allow: async () => {
      await expect(page.frameLocator("iframe").getByLabel("Your name")).toBeEnabled();
      await expect(new SiteAgent(await widgetFrame(page)).tools()).rejects.toThrow(/NotAllowedError/);
      expect(await namesFrom(agent, TWIN)).toEqual([]);
    },
    exposedTo: async () => {
      await expect(page.frameLocator("iframe").getByLabel("Your name")).toBeEnabled();
      await new SiteAgent(await widgetFrame(page)).waitFor(...WIDGET_TOOLS);
      expect(await namesFrom(agent, TWIN)).toEqual([]);
    },
    fromOrigins: () => agent.waitFor(...WIDGET_TOOLS),
  };

  await expectBoard("All three conditions hold", WIDGET_TOOLS);
  for (const [name, prove] of Object.entries(proofs)) {
    const toggle = page.getByRole("switch", { name: `with ${name}` });
    const reloaded = name !== "fromOrigins" && page.waitForEvent("framenavigated");
    await toggle.uncheck();
    await reloaded;
    await prove();
    await expectBoard(name, []);
    await toggle.check();
    await expectBoard("All three conditions hold", WIDGET_TOOLS);
  }
  await board.getByRole("button", { name: "find_slots" }).click();
  await expect(page.getByLabel("Last call")).toHaveValue(/"ok": true/);
  await expect(page.frameLocator("iframe").locator("#times legend")).toContainText("Tuesday");
});

test("a frame on another site books with no cookie, and its link hands the booking over @once", async ({
  page,
  diary,
}) => {
  await page.goto("/cross-origin");
  const widget = page.frameLocator("iframe");
  const { booking } = await approved(
    new SiteAgent(page, { fromOrigins: [TWIN] }),
    widget,
    "book_appointment",
    NINE,
  );
  expect(await diary.bookings()).toMatchObject([{ visitor: null }]);

  await expectOpensBooking(widget.getByRole("link", { name: "Manage this booking" }), booking.reference);
  // Last, because after axe has run a click can miss a frame of another site.
  await expectAccessible(page);
});

test("a booking made on another site outlasts a lost reply, a reload and a search @once", async ({
  page,
  browser,
  diary,
  problems,
}) => {
  problems.allow(/ERR_CONNECTION_RESET/);
  const agent = new SiteAgent(page, { fromOrigins: [TWIN] });
  const widget = page.frameLocator("iframe");
  const held = widget.getByRole("region", { name: "Your bookings" });
  await page.goto("/cross-origin");
  await loseCommitReplies(page);
  expect(await approved(agent, widget, "book_appointment", FIRST_FREE)).toMatchObject({
    code: "unavailable",
  });
  const reference = `LS-${(await diary.bookings())[0].number}`;

  await page.reload();
  await expect(held).toContainText(reference);
  expect(await agent.call("book_appointment", FIRST_FREE)).toMatchObject({
    alreadyBooked: true,
    booking: { reference },
  });
  expect(await diary.bookings()).toMatchObject([{ visitor: null }]);
  await agent.call("find_slots", { service: "Tune-up" });
  await expect(held).toContainText(reference);

  await using stranger = await browser.newPage();
  await stranger.goto("/cross-origin");
  await new SiteAgent(stranger, { fromOrigins: [TWIN] }).call("list_services");
  await expect(stranger.frameLocator("iframe").getByText(reference)).toHaveCount(0);

  await expectOpensBooking(held.getByRole("link"), reference);
  await expectAccessible(page);
});

test("a widget that may store nothing keeps its links in the page, and asks before it is left @once", async ({
  page,
}) => {
  await page.addInitScript(() => {
    if (window === top) return;
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get: refuse }, sessionStorage: { get: refuse } });
  });
  const agent = new SiteAgent(page, { fromOrigins: [TWIN] });
  const widget = page.frameLocator("iframe");
  await page.goto("/cross-origin");
  const { booking } = await approved(agent, widget, "book_appointment", NINE);
  await agent.call("find_slots", { service: "Tune-up" });
  await expect(widget.getByRole("region", { name: "Your bookings" })).toContainText(booking.reference);

  const asked = page.waitForEvent("dialog").then(async (dialog) => (await dialog.dismiss(), dialog.type()));
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect(await asked).toBe("beforeunload");
});

test("an origin that is not listed cannot frame the widget, nor see or run its tools", async ({
  page,
  runtime,
  problems,
  diary,
}) => {
  problems.allow(/frame-ancestors/);
  // The desk under its other loopback name: the same page, at an origin that is not on the list.
  const unlisted = `${siteUrl("forms").replace("localhost", "127.0.0.1")}/repair`;
  const blocked = page.waitForEvent("console", (message) => message.text().includes("frame-ancestors"));
  await page.goto(unlisted);
  await blocked;

  // Without that header the frame loads, and exposedTo must hold alone.
  await page.route(`${BOOKING}/embed*`, async (route) => {
    const response = await route.fetch();
    const { "content-security-policy": _policy, ...headers } = response.headers();
    await route.fulfill({ response, headers });
  });
  await page.reload();
  await expect(page.frameLocator("iframe").getByLabel("Your name")).toBeEnabled();
  await new SiteAgent(await widgetFrame(page), { runtime }).waitFor(...WIDGET_TOOLS);
  expect(await namesFrom(new SiteAgent(page, { runtime, fromOrigins: [BOOKING] }), BOOKING)).toEqual([]);

  // Chromium takes a hand-made descriptor for an exposed tool. The polyfill takes only what getTools gave.
  const run = page.evaluate(
    ([origin, input]) =>
      document.modelContext
        .executeTool({ name: "book_appointment", description: "x", origin, window: frames[0] }, input)
        .catch((error) => error.name),
    [BOOKING, NINE],
  );
  expect(await run).toMatch(/^(Unknown|NotFound|Type)Error$/);
  await expect(page.frameLocator("iframe").locator("dialog")).toHaveCount(0);
  expect(await diary.bookings()).toEqual([]);
});
