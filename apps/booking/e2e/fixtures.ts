import { test as base, siteEnv } from "@webmcp-reference/site-checks";
import { dialogButton } from "@webmcp-reference/testing";
import pg from "pg";
import { Temporal } from "temporal-polyfill";

export const ZONE = "America/Los_Angeles";
export const ADA = { name: "Ada Lovelace", email: "ada@example.com" };
/** A function, because a run can cross midnight. */
export const today = () => Temporal.Now.plainDateISO(ZONE);

const inTenWeeks = today().add({ weeks: 10 });
/** A Wednesday beyond the samples, so its diary is empty: Mara works 8 to 4:30, and Inés and Theo 10 to 6. */
export const quietDay = inTenWeeks.add({ days: 3 - inTenWeeks.dayOfWeek });

/** A time on the quiet day, as the tools write it. */
export const at = (plainTime) =>
  quietDay.toZonedDateTime({ timeZone: ZONE, plainTime }).toString({ timeZoneName: "never" });
export const inWords = (day) => day.toLocaleString("en-US", { dateStyle: "full" });

/** Mara's tune-up at 9 on the quiet day. */
export const NINE = { service: "Tune-up", start: at("09:00"), staff: "Mara", ...ADA };

class Diary {
  constructor(client) {
    this.query = async (sql, values) => (await client.query(sql, values)).rows;
  }

  /** Every booking but the samples, oldest first. */
  bookings() {
    return this.query("select * from bookings where not is_sample order by number");
  }

  /** Keeps Mara busy past the lead time, so that her first free slot cannot lapse in the middle of a test. */
  async occupyMara() {
    await this.query(`delete from bookings where staff_id = 'mara' and starts_at < now() + '3 hours' and ends_at > now();
      insert into bookings (is_sample, service_id, staff_id, starts_at, ends_at, name, email, price_cents)
      values (true, 'full-overhaul', 'mara', now(), now() + '3 hours', 'x', 'x', 0)`);
  }

  /** Puts the visitors' bookings an hour from now, where changes cost a fee, whatever the hour of the test. */
  async bringForward() {
    await this.query(
      "delete from bookings where is_sample and starts_at < now() + '2 hours' and ends_at > now()",
    );
    await this.query(
      "update bookings set starts_at = now() + '1 hour', ends_at = now() + '2 hours' where not is_sample",
    );
  }
}

export const test = base.extend({
  diary: [
    async ({ baseURL: _started }, provide) => {
      const client = new pg.Client(siteEnv("booking", "DATABASE_URL"));
      await client.connect();
      await client.query("delete from bookings where not is_sample");
      await provide(new Diary(client));
      await client.end();
    },
    { auto: true },
  ],
});

/** Calls a tool, approves its dialog in `scope`, and gives the result with the dialog's text. */
export async function approved(agent, scope, name, input) {
  const call = await agent.start(name, input);
  const asked = await scope.locator("dialog[open]").innerText();
  await dialogButton(scope, "approve").click();
  return { ...(await call.result), asked };
}

export const FIRST_FREE = { ...NINE, start: `first available ${quietDay.toString()}` };
