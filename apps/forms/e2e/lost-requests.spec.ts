import { outdatePage, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { approved, DEMO, newRequest, press, ticketsOf } from "./desk.ts";

test("offline, signing in, signing out and hiding the tickets say so, and work afterward @once", async ({
  page,
  agent,
  context,
  problems,
}) => {
  problems.allow(/ERR_INTERNET_DISCONNECTED/);
  async function pressOfflineThenOnline(button) {
    await context.setOffline(true);
    await press(page, button);
    await expect(page.getByRole("main").getByRole("alert")).toContainText("connection to the site is lost");
    await context.setOffline(false);
    await press(page, button);
  }
  await page.goto("/");
  await agent.call("check_ticket_status", DEMO);
  await pressOfflineThenOnline("Hide my tickets on this computer");
  await expect(page.getByRole("article")).toHaveCount(0);

  await agent.call("open_page", { page: "staff" });
  await page.getByLabel("Password").fill("larch-demo");
  await pressOfflineThenOnline("Sign in");
  await expect(page.getByRole("heading", { name: "Queue" })).toBeVisible();
  await pressOfflineThenOnline("Sign out");
  await expect(page.getByLabel("Password")).toHaveValue("");
});

test("once the site is rebuilt, forms and tools say to reload", async ({ page, agent, problems }) => {
  problems.allow(/status of 40\d/);
  await page.goto("/");
  await outdatePage(page);
  const outOfDate = { code: "unavailable", error: expect.stringContaining("Reload the page") };
  const alert = page.getByRole("main").getByRole("alert");
  const request = newRequest();
  expect(await approved(page, agent, "create_support_request", request)).toMatchObject(outOfDate);
  await expect(alert).toContainText("Reload the page");
  await expect(page.getByLabel("Message")).toHaveValue(request.message);
  expect(await ticketsOf(request.email)).toEqual([]);
  expect(await agent.call("read_help_article", { article: "refund" })).toMatchObject(outOfDate);

  await agent.call("open_page", { page: "staff" });
  await page.getByLabel("Password").fill("larch-demo");
  await press(page, "Sign in");
  await expect(alert).toContainText("Reload the page");
});
