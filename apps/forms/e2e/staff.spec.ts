import { test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { approved, DEMO, newRequest, press, signIn, ticketsOf } from "./desk.ts";

const rows = (page) => page.getByRole("list", { name: "Tickets" }).getByRole("listitem");

test("staff find a ticket, close it and reopen it", async ({ page, agent }) => {
  const request = newRequest({ name: "Ада Núñez", orderNumber: "7731", message: "A parcel for Canada." });
  await page.goto("/");
  const { reference } = await approved(page, agent, "create_support_request", request);
  await signIn(page);
  for (const [query, expected] of [
    ["Ada's ticket", [DEMO.reference]],
    ["ls demo 2345", [DEMO.reference]],
    ["loose spoke", [DEMO.reference]],
    ["%", []],
    ["ада nunez", [reference]],
    [request.email.toUpperCase(), [reference]],
    ["order #7731", [reference]],
  ]) {
    const { tickets } = await agent.call("list_tickets", { query });
    expect(
      tickets.map((ticket) => ticket.reference),
      query,
    ).toEqual(expected);
    expect(await rows(page).count(), query).toBe(expected.length);
  }

  expect(await agent.call("open_ticket", { reference })).toMatchObject({ untrustedName: request.name });
  expect(await approved(page, agent, "close_ticket")).toMatchObject({ ok: true, status: "closed" });
  expect(await ticketsOf(request.email)).toMatchObject([{ status: "closed" }]);
  await expect(rows(page)).toHaveText([/Closed/]);
  await agent.call("reopen_ticket");
  expect(await ticketsOf(request.email)).toMatchObject([{ status: "open" }]);
  expect(await agent.call("list_tickets", { query: "" })).toMatchObject({ total: 7 });
});

test("after Back and Forward, the filter's boxes match the list @once", async ({ page, agent }) => {
  const expectShown = async (query, team, count) => {
    await expect(rows(page)).toHaveCount(count);
    await expect(page.getByLabel("Search")).toHaveValue(query);
    await expect(page.getByLabel("Team")).toHaveValue(team);
  };
  await signIn(page);
  await agent.waitFor("list_tickets");
  await page.getByLabel("Search").fill("jose");
  await page.getByLabel("Team").selectOption("orders");
  await press(page, "Filter");
  await expectShown("jose", "orders", 1);
  await page.goBack();
  await expectShown("", "all", 6);
  await page.goForward();
  await expectShown("jose", "orders", 1);
});
