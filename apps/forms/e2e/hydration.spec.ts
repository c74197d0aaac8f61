import { openUnhydrated, SiteAgent, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { approved, DEMO, newRequest, ticketsOf } from "./desk.ts";

const requestForm = (page) => page.locator("#create_support_request");

// The polyfill arrives with hydration, so only a native browser has tools before it.
test("before hydration every form is a tool, and a call waits for its answer @once", async ({ page }) => {
  const { agent, hydrate } = await openUnhydrated(page, "/");
  await agent.waitFor("check_ticket_status", "create_support_request", "open_page", "search_help");
  const call = await agent.start("check_ticket_status", DEMO);
  await expect(page.getByLabel("Reference")).toHaveValue(DEMO.reference);
  hydrate();
  expect(await call.result).toMatchObject({ ok: true, reference: DEMO.reference });
  await expect(page.getByRole("article")).toContainText("loose spoke");
});

test("bad input before hydration gets a result, and not the browser's bare error @once", async ({ page }) => {
  const { agent, hydrate } = await openUnhydrated(page, "/");
  const call = await agent.start("check_ticket_status", { reference: DEMO.reference });
  await expect(page.getByLabel("Reference")).toHaveValue(DEMO.reference);
  hydrate();
  expect(await call.result).toMatchObject({ code: "invalid_input", error: "email is required." });
});

test("a form filled before hydration comes up for review, and Reject gives back the person's text @once", async ({
  page,
}) => {
  const { agent, hydrate } = await openUnhydrated(page, "/");
  await page.getByLabel("Message").fill("My own words.");
  const request = newRequest();
  const call = await agent.start("create_support_request", request);
  await expect(page.getByLabel("Message")).toHaveValue(request.message);
  hydrate();
  await expect(requestForm(page).locator("[data-agent-filled=message]")).toBeVisible();
  await requestForm(page).getByRole("button", { name: "Reject" }).click();
  expect(await call.result).toMatchObject({ code: "declined" });
  await expect(page.getByLabel("Message")).toHaveValue("My own words.");
  await expect(page.getByLabel("Name")).toHaveValue("");
  expect(await ticketsOf(request.email)).toEqual([]);
});

test("a review that the person sends before hydration makes one ticket, and the agent hears of it @once", async ({
  page,
}) => {
  const { agent, hydrate } = await openUnhydrated(page, "/");
  const request = newRequest();
  const call = await agent.start("create_support_request", request);
  await expect(page.getByLabel("Message")).toHaveValue(request.message);
  await page.getByRole("button", { name: "Send request" }).click();
  hydrate();
  const { reference } = await call.result;
  expect(await ticketsOf(request.email)).toMatchObject([{ reference }]);
});

test("the form that needs no script answers before hydration @once", async ({ page }) => {
  const { agent, hydrate } = await openUnhydrated(page, "/");
  expect(await agent.call("search_help", { query: "refund" })).toBeNull();
  await expect(page.getByRole("region", { name: "Search results" })).toContainText("When a refund arrives");
  hydrate();
});

test("on a host that has registerTool and nothing else, the page works and offers its script tool @once", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.tools = new Map();
    const registerTool = (tool) => void window.tools.set(tool.name, tool);
    Object.defineProperty(document, "modelContext", { value: { registerTool } });
  });
  await page.goto("/");
  expect(await page.evaluate(() => window.tools.get("open_page").execute({ page: "repair" }))).toMatchObject({
    ok: true,
  });
  await expect(page).toHaveURL(/repair/);
  await page.getByRole("link", { name: "Contact" }).click();
  await page.getByLabel("Reference").fill(DEMO.reference);
  await page.getByLabel("Email on the ticket").fill(DEMO.email);
  await page.getByRole("button", { name: "Check status" }).click();
  await expect(page.getByRole("article")).toContainText("loose spoke");
});

test("what was typed before hydration is kept, and the tool then works", async ({ page, agent }) => {
  const { hydrate } = await openUnhydrated(page, "/");
  await page.getByLabel("Message").fill("Typed early.");
  await page.getByLabel("Topic").selectOption("advice");
  hydrate();

  const { name, email } = newRequest();
  expect(await approved(page, agent, "create_support_request", { name, email })).toMatchObject({ ok: true });
  expect(await ticketsOf(email)).toMatchObject([{ topic: "advice", thread: ["Typed early."] }]);
});

for (const stage of ["before", "after"]) {
  test(`a form that changes just as its page is left, ${stage} hydration, does not crash the tab @once`, async ({
    page,
  }) => {
    // The last moment of the race, in which the browser has no time to register the form anew.
    await page.addInitScript(() =>
      addEventListener("pagehide", () => {
        for (const form of document.forms)
          form.append(Object.assign(document.createElement("input"), { name: "x" }));
      }),
    );
    const { agent, hydrate } = await openUnhydrated(page, "/");
    if (stage === "after") {
      hydrate();
      await agent.call("check_ticket_status", DEMO);
    }
    await agent.waitFor("create_support_request");
    await page.reload({ waitUntil: "commit" });
    hydrate();
    expect(await new SiteAgent(page).call("check_ticket_status", DEMO)).toMatchObject({ ok: true });
  });
}
