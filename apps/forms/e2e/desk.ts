import { randomUUID } from "node:crypto";
import { siteSql } from "@webmcp-reference/site-checks";

export const DEMO = { reference: "LS-DEM0-2345", email: "ada@example.com" };
export const BIKE = { model: "Timberline Gravel", serial: "LS204817", purchasedOn: "2025-04-12" };
export const FAULT = { parts: ["frame"], fault: "A weld has cracked.", rideable: "no" };

export const sql = (text, ...values) => siteSql("forms", text, ...values);

/** A request from an address that no other test uses, by which its rows can be found. */
export const newRequest = (changes = {}) => ({
  name: "Ada Okafor",
  email: `${randomUUID()}@example.com`,
  topic: "repair",
  message: "The chain skips on hills.",
  ...changes,
});

export const ticketsOf = (email) =>
  sql(
    `select *, array(select body from messages m where m.reference = t.reference order by id) as thread
     from tickets t where email = $1`,
    email,
  );

export const everything = () =>
  sql(`select (select json_agg(t order by reference) from tickets t) as tickets,
              (select json_agg(m order by id) from messages m) as messages,
              (select json_agg(d order by visitor) from claim_drafts d) as drafts,
              (select count(*) from ticket_access) as access,
              (select count(*) from staff_sessions) as sessions`);

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const TO_REVIEW = [
  { name: "warranty_describe_bike", input: BIKE },
  { name: "warranty_describe_fault", input: FAULT },
  { name: "warranty_arrange_handover", input: { handover: "bring" } },
];

/** A real picture, which differs by its width. */
export const picture = async (page, width = 8) => ({
  name: "crack.png",
  mimeType: "image/png",
  buffer: await page.screenshot({ clip: { x: 0, y: 0, width, height: 8 } }),
});

export const photosOf = async (email) =>
  (
    await sql(
      "select bytes from photos join tickets using (reference) where email = $1 order by created_at",
      email,
    )
  ).map(({ bytes }) => bytes);

export async function fillContact(page, { name, email }) {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("I bought it new").check();
}

export const reviewButton = (page, value) => page.locator(`form[data-review] button[value=${value}]`);

export async function approved(page, agent, name, input = {}) {
  const call = await agent.start(name, input);
  await reviewButton(page, "approve").click();
  return call.result;
}

export async function signIn(page, { site = "", password = "larch-demo" } = {}) {
  await page.goto(`${site}/staff`);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.getByRole("heading", { name: "Queue" }).waitFor();
}

/** Holds back matching requests until the returned function is called. */
export async function hold(page, matches) {
  const gate = Promise.withResolvers();
  await page.route("**/*", async (route) => {
    if (matches(route.request())) await gate.promise;
    await route.continue();
  });
  return gate.resolve;
}
