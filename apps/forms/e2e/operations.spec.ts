import { once } from "node:events";
import { createServer } from "node:http";
import {
  SiteAgent,
  expectAccessible,
  siteEnv,
  startRelay,
  startSite,
  test,
} from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { approved, DEMO, newRequest, ticketsOf } from "./desk.ts";
import { byHand } from "./main-journey.ts";

test("a ticket survives a crash of the server that took it @once", async ({ page, agent }) => {
  const request = newRequest();
  await using first = await startSite("forms");
  await page.goto(first.url);
  const { reference } = await approved(page, agent, "create_support_request", request);
  await first.stop();

  await using second = await startSite("forms", { PORT: String(first.port) });
  await page.context().clearCookies();
  await page.goto(second.url);
  expect(await agent.call("check_ticket_status", { reference, email: request.email })).toMatchObject({
    ok: true,
  });
  await expect(page.getByRole("article")).toContainText(request.message);
});

test("with the database down, a form answers unavailable and keeps its text", async ({
  page,
  agent,
  browser,
}) => {
  await using relay = await startRelay(siteEnv("forms", "DATABASE_URL"));
  await using site = await startSite("forms", { DATABASE_URL: relay.url });
  await page.goto(site.url);
  await agent.call("check_ticket_status", DEMO);
  await using plain = await browser.newPage({
    javaScriptEnabled: false,
    storageState: await page.context().storageState(),
  });
  await plain.goto(site.url);

  relay.cut();
  const request = newRequest();
  expect(await approved(page, agent, "create_support_request", request)).toFailWith("unavailable");
  expect(await agent.call("read_ticket")).toFailWith("unavailable");
  await expect(page.getByLabel("Message")).toHaveValue(request.message);

  await plain.getByRole("textbox", { name: "Reply" }).fill("Do not lose this.");
  await plain.getByRole("button", { name: "Send reply" }).click();
  await expect(plain.getByRole("alert")).toContainText("try again soon");
  await expect(plain.getByRole("textbox", { name: "Reply" })).toHaveValue("Do not lose this.");

  relay.mend();
  await page.getByRole("button", { name: "Send request" }).click();
  await expect(page.getByText("Keep the reference")).toBeVisible();
  expect(await ticketsOf(request.email)).toMatchObject([{ thread: [request.message] }]);
});

test("WEBMCP_DISABLED leaves no tools, and the desk works by hand", async ({ page, runtime }) => {
  await using site = await startSite("forms", { WEBMCP_DISABLED: "1" });
  const response = await page.goto(site.url);
  expect(response.headers()["permissions-policy"]).toBe("tools=()");
  await page.locator("form[novalidate]").first().waitFor();
  for (const step of byHand) await step(page);
  const listed = await page.evaluate(
    () => document.modelContext?.getTools().catch((error) => error.name) ?? "no API",
  );
  expect(listed).toBe(runtime === "native" ? "NotAllowedError" : "no API");
});

test("/repair lists the framed widget's tools, and copes without it @once", async ({ page }) => {
  const widget = createServer((_request, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(`<title>Widget</title><script>
      const tool = (name) => ({ name, description: name, execute: () => ({ ok: true }) });
      document.modelContext.registerTool(tool("private_tool"));
      document.modelContext.registerTool(tool("find_slots"), { exposedTo: [new URL(document.referrer).origin] });
    </script>`);
  });
  await once(widget.listen(0, "127.0.0.1").unref(), "listening");
  const origin = `http://127.0.0.1:${widget.address().port}`;
  await using site = await startSite("forms", { BOOKING_URL: origin, WEBMCP_ORIGIN_TRIAL_TOKEN: "dG9rZW4=" });

  const response = await page.goto(site.url);
  expect(response.headers()).toMatchObject({
    "permissions-policy": `tools=(self "${origin}")`,
    "origin-agent-cluster": "?1",
    "origin-trial": "dG9rZW4=",
    "content-security-policy": expect.stringContaining(`frame-src ${origin};`),
  });
  await new SiteAgent(page).call("open_page", { page: "repair" });
  await expect(page.getByRole("complementary").getByRole("listitem")).toHaveText(["find_slots"]);

  widget.close().closeAllConnections();
  await page.reload();
  await expect(page.getByText("The workshop calendar is not answering")).toBeVisible();
  await expectAccessible(page);
});
