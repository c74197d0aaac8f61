import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { siteUrl, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { many, story } from "../../apps/newspaper/e2e/sample.ts";
import { act } from "../../apps/shop/e2e/actions.ts";
import { MAX_AGE } from "../../apps/shop/src/medusa/recent.ts";
import { query } from "../launcher/databases.ts";
import { ROOT } from "../launcher/settings.ts";
import { startLauncher } from "../testing/launcher-process.ts";
import { inTurns, millisecondsOf, record } from "./figures.ts";

const large = {
  portBase: 4320,
  dataDir: join(ROOT, ".data/test-bench-large"),
  env: { SEED_CATALOG_COPIES: "10" },
};

// Nine more of each mechanic, each with the same hours and bookings.
const TEN_TIMES_THE_DIARY = `
  create temp table copies as select id as staff_id, id || n as copy from staff, generate_series(2, 10) n;
  insert into staff select copy, copy, 'Mechanic' from copies;
  insert into skills select copy, service_id from skills join copies using (staff_id);
  insert into days_off select copy, day from days_off join copies using (staff_id);
  insert into shifts select copy, weekday, starts, break_starts, break_ends, ends from shifts join copies using (staff_id);
  insert into bookings (is_sample, service_id, staff_id, starts_at, ends_at, name, email, price_cents)
    select true, service_id, copy, starts_at, ends_at, name, email, price_cents from bookings join copies using (staff_id)`;

test("search and slot finding with ten times the seed", async ({ request }) => {
  await using launcher = await startLauncher(large, ["--fresh", "shop", "booking"]);
  await query(launcher.databaseUrl("booking"), TEN_TIMES_THE_DIARY);

  const compare = async (name, rounds, ...measures) => {
    const [measured, baseline] = await inTurns(rounds, ...measures);
    record({ name: `${name}, ten times the seed`, unit: "ms", measured, baseline, atMost: 10 });
  };
  const search = (origin, count) => () =>
    millisecondsOf(async () => {
      const reply = await act(request, "searchProducts", { query: "rain jacket" }, origin);
      expect(reply).toMatchObject({ found: { count } });
    });
  const searches = [search("http://localhost:4321", 10), search(siteUrl("shop"), 1)];
  await compare("Search of the kept catalog", 21, ...searches);
  await compare("Search that reads Medusa", 3, () => sleep(MAX_AGE.listing).then(searches[0]), searches[1]);

  const findSlots = (origin) => () =>
    millisecondsOf(async () => {
      const response = await fetch(`${origin}/api/slots?service=Tune-up&when=next week`);
      expect(await response.json()).toMatchObject({ ok: true });
    });
  await compare("Slot finding", 21, findSlots("http://localhost:4322"), findSlots(siteUrl("booking")));
});

test("the newspaper at its limit", async ({ page, agent }) => {
  const lastStoryOf = (count) => async () => {
    await page.goto(siteUrl("newspaper"));
    await agent.sequence(...many(count - 1, story));
    return page.evaluate(async ({ name, input }) => {
      const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const tool = (await document.modelContext.getTools()).find((listed) => listed.name === name);
      await painted();
      const started = performance.now();
      if (!JSON.parse(await document.modelContext.executeTool(tool, input)).ok) throw new Error("Refused.");
      await painted();
      return performance.now() - started;
    }, story(count));
  };
  const [measured, baseline] = await inTurns(5, lastStoryOf(100), lastStoryOf(10));
  record({ name: "The 100th story against the 10th, painted", unit: "ms", measured, baseline, atMost: 10 });
});
