import { expect, test } from "@playwright/test";
import { siteUrl } from "@webmcp-reference/site-checks";
import { openPlaywrightMcp } from "../src/adapters/playwright-mcp.ts";
import { answerButton, newPerson } from "../src/person.ts";
import { compact, newErrand } from "./errands.ts";

/** Lets Playwright's MCP server give up on an order, and gives the reply that `carryOn` gets. */
async function afterGivingUp(carryOn) {
  const { steps, stored, done } = newErrand("shop");
  const person = await newPerson();
  await using client = await openPlaywrightMcp(siteUrl("shop"), person.browser);
  for (const { name, input } of steps) await client.call(name, input);
  const order = () => client.call("place_order", {});
  expect((await order()).text).toContain("Timeout 30000ms");

  const tab = await person.look(siteUrl("shop"));
  const reply = await carryOn({ order, tab, approve: () => answerButton(tab, "approve").click() });
  expect(reply.isError, reply.text).toBe(false);
  expect(await stored()).toEqual(done);
  return compact(reply);
}

test("a client that gave up learns of the one order, whether it asks again before or after the approval", async () => {
  // Side by side, since each waits out the client's 30 s.
  const [before, after] = await Promise.all([
    afterGivingUp(async ({ order, approve, tab }) => {
      // This only watches, to be sure that the second call is in the page before the click.
      const devtools = await tab.context().newCDPSession(tab);
      await devtools.send("WebMCP.enable");
      const arrived = new Promise((resolve) => devtools.once("WebMCP.toolInvoked", resolve));
      const [reply] = await Promise.all([order(), arrived.then(approve)]);
      return reply;
    }),
    afterGivingUp(async ({ order, approve, tab }) => {
      await approve();
      await tab.getByRole("heading", { name: "Thank you for your order" }).waitFor();
      return order();
    }),
  ]);
  expect(before).toContain('"alreadyPlaced":false');
  expect(after).toContain('"alreadyPlaced":true');
});
