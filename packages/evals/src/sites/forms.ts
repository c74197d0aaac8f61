import type { Site, Stage } from "../stage.ts";

const OWN =
  "(select reference from ticket_access join tickets using (reference) where visitor = $1 and not is_sample)";
const FIRST = "(select min(id) from messages first where first.reference = t.reference)";

// What a visitor does to a sample ticket is stored for that visitor alone.
const QUERIES = [
  `select 'ticket' as kind, name, email, topic, order_number as "orderNumber", status = 'closed' as "isClosed",
     (select body from messages where id = ${FIRST}) as text
   from tickets t where reference in ${OWN}`,
  `select 'message' as kind, t.email as ticket, author, body as text from messages m join tickets t using (reference)
   where only_for = $1 or (reference in ${OWN} and m.id > ${FIRST})`,
  `select case s.status when 'closed' then 'closing' else 'reopening' end as kind, t.email as ticket
   from sample_states s join tickets t using (reference)
   where visitor = $1 and (s.status = 'closed') <> (t.status = 'closed')`,
  `select 'unsent claim' as kind, stage from claim_drafts where visitor = $1 and reference is null and answers <> '{}'`,
];

export const forms: Site = {
  database: "forms",
  async facts({ sql, visitor }) {
    const facts = [];
    for (const query of QUERIES) facts.push(...(await sql(query, await visitor("desk_visitor"))));
    return facts;
  },
};

export async function signInAsStaff({ page }: Stage): Promise<void> {
  await page.goto("/staff");
  await page.getByLabel("Password").fill("larch-demo");
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.getByRole("heading", { name: "Queue" }).waitFor();
  await page.reload();
}

/** The page's next post never reaches the server. */
export async function dropNextPost({ page }: Stage): Promise<void> {
  let isDropped = false;
  await page.route("**/*", (route) => {
    if (isDropped || route.request().method() !== "POST") return route.fallback();
    isDropped = true;
    return route.abort("connectionreset");
  });
}
