import { hash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { siteEnv, startSite, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { Client } from "pg";
import { approved, sql } from "./desk.ts";

const FOLDER = new URL("../migrations/", import.meta.url);
const [FIRST, ...LATER] = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".sql"))
  .toSorted()
  .map((name) => readFileSync(new URL(name, FOLDER), "utf8"));

const ANSWERS = {
  bike: { model: ["Skyline Road"], serial: ["LS204817"], purchasedOn: ["2025-04-12"] },
  fault: { parts: ["fork"], fault: ["It creaks."], rideable: ["yes"] },
  handover: { handover: ["bring"] },
};

test("a ticket and a claim stored under the first schema still work @once", async ({
  page,
  agent,
  context,
}) => {
  const secret = randomUUID();
  const visitor = hash("sha256", secret);
  const url = new URL(siteEnv("forms", "DATABASE_URL"));
  url.pathname = "/first_schema";
  await sql("drop database if exists first_schema");
  await sql("create database first_schema");
  const client = new Client(url.href);
  await client.connect();
  await client.query(`${FIRST};
    insert into tickets (reference, name, email, topic, team) values ('LS-0000-0001', 'Ada', 'a@example.com', 'other', 'shop');
    insert into messages (reference, author, body) values ('LS-0000-0001', 'customer', 'One.'), ('LS-0000-0001', 'staff', 'Two.');
    insert into ticket_access values ('${visitor}', 'LS-0000-0001');
    insert into claim_drafts values ('${visitor}', 'review', '${JSON.stringify(ANSWERS)}');
    ${LATER.join(";")}`);
  await client.end();

  await using site = await startSite("forms", { DATABASE_URL: url.href });
  await context.addCookies([{ name: "desk_visitor", value: secret, url: site.url }]);
  await page.goto(site.url);
  await approved(page, agent, "reply_to_ticket", { message: "Three." });
  await expect(page.getByRole("article")).toContainText(/One\..*Two\..*Three\./);
  await agent.call("open_page", { page: "warranty" });
  await approved(page, agent, "submit_warranty_claim", {
    name: "Ada",
    email: "a@example.com",
    firstOwner: true,
  });
  await page.getByRole("link", { name: "follow the ticket" }).click();
  await expect(page.getByRole("article")).toContainText("It creaks.");
});
