// On native Chromium the host stands in the place of the browser's own API. With that off, it is all there is.
import { test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { DEMO, newRequest, reviewButton, TO_REVIEW, ticketsOf } from "./desk.ts";

const FRONT_PAGE = [
  "check_ticket_status",
  "create_support_request",
  "open_page",
  "read_help_article",
  "search_help",
];

/** It has `registerTool` alone, and would list a name twice if it were given it twice. */
function addHost() {
  window.tools = new Set();
  const registerTool = (tool, { signal }) => {
    tools.add(tool);
    signal.addEventListener("abort", () => tools.delete(tool));
  };
  Object.defineProperty(document, "modelContext", { value: { registerTool } });
}

/** An agent outside the page, which is sent each result. */
async function openWithHost(page, path: string) {
  const waiting = [];
  await page.exposeFunction("deliver", (id, result) => waiting[id](result));
  await page.addInitScript(addHost);
  await page.goto(path);
  const names = () => page.evaluate(() => [...tools].map(({ name }) => String(name)).toSorted());

  async function start(name: string, input = {}) {
    await expect.poll(names).toContain(name);
    const { promise: result, resolve } = Promise.withResolvers();
    const id = waiting.push(resolve) - 1;
    await page.evaluate(
      ([id, name, input]) => {
        const { signal } = (window.lastCall = new AbortController());
        const tool = [...tools].find((one) => one.name === name);
        void tool.execute(input, { signal }).then((reply) => deliver(id, reply));
      },
      [id, name, input],
    );
    return { result };
  }
  return { names, start, call: async (name: string, input = {}) => (await start(name, input)).result };
}

test("an agent that sees only script tools gets each form once, and the person still reviews", async ({
  page,
}) => {
  const host = await openWithHost(page, "/");
  const request = newRequest();
  const TOOL = "create_support_request";
  await expect.poll(host.names).toEqual(FRONT_PAGE);

  await test.step("a refusal is an error that names the field", async () => {
    for (const [field, value] of Object.entries({ email: "nope", topic: "weather" })) {
      const refusal = await host.call(TOOL, { ...request, [field]: value });
      expect(refusal).toMatchObject({
        isError: true,
        code: "invalid_input",
        error: expect.stringContaining(field),
      });
    }
  });

  await test.step("the person declines, and the agent withdraws", async () => {
    const declined = await host.start(TOOL, request);
    await reviewButton(page, "decline").click();
    expect(await declined.result).toMatchObject({ isError: true, code: "declined" });

    const withdrawn = await host.start(TOOL, request);
    await reviewButton(page, "approve").waitFor();
    await page.evaluate(() => lastCall.abort());
    expect(await withdrawn.result).toMatchObject({ isError: true, code: "cancelled" });
    await expect(page.getByText("The agent withdrew its request")).toBeVisible();
  });

  await test.step("the ticket is stored only once the person sends it", async () => {
    const sent = await host.start(TOOL, request);
    await expect(page.getByText("Review and send")).toBeVisible();
    await expect(page.locator("[data-agent-filled]")).toHaveCount(4);
    expect(await ticketsOf(request.email)).toEqual([]);
    await reviewButton(page, "approve").click();
    const { reference } = await sent.result;
    expect(await ticketsOf(request.email)).toMatchObject([{ reference, thread: [request.message] }]);
  });

  await test.step("a form that removes itself still answers", async () => {
    const closing = await host.start("close_ticket");
    await reviewButton(page, "approve").click();
    expect(await closing.result).toMatchObject({ ok: true });
    expect(await ticketsOf(request.email)).toMatchObject([{ status: "closed" }]);
    await expect
      .poll(host.names)
      .toEqual([...FRONT_PAGE, "list_my_tickets", "read_ticket", "reopen_ticket"].toSorted());
  });
});

test("search_help gives that agent the matches, then shows them, and the tools come back", async ({
  page,
}) => {
  const host = await openWithHost(page, "/");
  const { jsonLd } = await host.call("search_help", { query: "flat tire" });
  expect(jsonLd[0].itemListElement[0]).toMatchObject({ url: "/help/fix-a-flat-tire" });
  await page.waitForURL("/help?query=flat+tire");
  await expect(page.getByRole("region", { name: "Search results" })).toContainText("Fix a flat tire");

  expect(await host.call("search_help", { query: "x".repeat(121) })).toMatchObject({
    isError: true,
    code: "invalid_input",
  });
  await page.waitForURL(/query=x/);
  await host.call("open_page", { page: "home" });
  await expect.poll(host.names).toEqual(FRONT_PAGE);
  expect(await host.call("check_ticket_status", DEMO)).toMatchObject({ ok: true });
});

test("that agent can take a warranty claim through its steps", async ({ page }) => {
  const host = await openWithHost(page, "/warranty");
  for (const { name, input } of TO_REVIEW) expect(await host.call(name, input)).toMatchObject({ ok: true });
  const { name, email } = newRequest();
  const claim = await host.start("submit_warranty_claim", { name, email, firstOwner: true });
  await reviewButton(page, "approve").click();
  const { reference } = await claim.result;
  expect(await ticketsOf(email)).toMatchObject([{ reference }]);
});

test("with no such host each form is listed once, and a native page downloads no layer", async ({
  page,
  agent,
  runtime,
}) => {
  const scripts = [];
  page.on(
    "response",
    (response) => response.request().resourceType() === "script" && scripts.push(response.text()),
  );
  await page.goto("/");
  await expect.poll(() => agent.names()).toEqual(FRONT_PAGE);
  expect(await agent.call("check_ticket_status", DEMO)).toMatchObject({ ok: true });
  const layers = (await Promise.all(scripts)).filter((code) => code.includes("webmcp-forms:input"));
  expect(layers).toHaveLength(runtime === "native" ? 0 : 1);
});
