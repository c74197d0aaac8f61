import { setTimeout as sleep } from "node:timers/promises";
import { SiteAgent, siteEnv, startSite, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { byTools } from "../../apps/shop/e2e/main-journey.ts";
import { PRODUCT_FIELDS } from "../../apps/shop/src/medusa/product-shape.ts";
import { MAX_AGE } from "../../apps/shop/src/medusa/recent.ts";
import { inTurns, median, millisecondsOf, record, sum } from "./figures.ts";
import { replayer, startRecorder } from "./medusa-recorder.ts";

const ROUNDS = 7;

/** Timed in the page, where the question is approved the moment it opens, so that no one's reflexes count. */
async function timedCall({ name, input }) {
  const approver = new MutationObserver(() =>
    document.querySelector("dialog[open] [value=approve]")?.click(),
  );
  approver.observe(document.body, { childList: true });
  const tool = (await document.modelContext.getTools()).find((listed) => listed.name === name);
  const started = performance.now();
  const reply = JSON.parse(await document.modelContext.executeTool(tool, input));
  approver.disconnect();
  return { reply, milliseconds: performance.now() - started };
}

test("shop tools against the same Medusa calls", async ({ browser }) => {
  const medusa = siteEnv("shop", "MEDUSA_BACKEND_URL");
  await using recorder = await startRecorder(medusa);
  await using shop = await startSite("shop", { MEDUSA_BACKEND_URL: recorder.url });

  async function purchase() {
    await using context = await browser.newContext();
    const page = await context.newPage();
    await page.goto(shop.url);
    await new SiteAgent(page).waitFor(byTools[0].name);
    recorder.take();
    const calls = [];
    for (const call of byTools) {
      const { reply, milliseconds } = await page.evaluate(timedCall, call);
      expect(reply).toMatchObject({ ok: true });
      calls.push({ name: call.name, tool: milliseconds, exchanges: recorder.take() });
    }
    return calls;
  }

  const timings = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const replay = replayer(medusa);
    for (const { name, tool, exchanges } of await purchase()) {
      const direct = await millisecondsOf(() => replay(exchanges));
      if (round > 0) timings.push({ name, tool, direct, calledMedusa: exchanges.length > 0 });
    }
  }

  const mean = (chosen, key) => sum(chosen.map((timing) => timing[key])) / ROUNDS;
  const figures = (chosen) => ({
    unit: "ms",
    measured: mean(chosen, "tool"),
    baseline: mean(chosen, "direct"),
  });
  record({ name: "Shop tools, a whole purchase", ...figures(timings), atMost: 1.3 });
  for (const [name, own] of Map.groupBy(timings, (timing) => timing.name)) {
    const baseline = own.some(({ calledMedusa }) => calledMedusa) ? {} : { baseline: undefined };
    record({ name: `of which \`${name}\``, ...figures(own), ...baseline });
  }
});

test("search_products against Medusa's own time", async ({ browser }) => {
  const medusa = siteEnv("shop", "MEDUSA_BACKEND_URL");
  await using recorder = await startRecorder(medusa);
  await using shop = await startSite("shop", { MEDUSA_BACKEND_URL: recorder.url });
  await using page = await browser.newPage();
  const [search] = byTools;

  async function byTool(pause = 0) {
    await page.goto(shop.url);
    await new SiteAgent(page).waitFor(search.name);
    await sleep(pause);
    recorder.take();
    const { reply, milliseconds } = await page.evaluate(timedCall, search);
    expect(reply).toMatchObject({ count: 1 });
    return milliseconds;
  }

  // With the catalog kept, the tool asks Medusa nothing, so the baseline is Medusa's search for the same words.
  const query = new URLSearchParams({ q: search.input.query, fields: PRODUCT_FIELDS });
  const byMedusa = () =>
    millisecondsOf(async () => {
      const headers = { "x-publishable-api-key": "pk_larch_and_spoke" };
      const reply = await (await fetch(`${medusa}/store/products?${query}`, { headers })).json();
      expect(reply.products.length).toBeGreaterThan(0);
    });
  const [measured, baseline] = await inTurns(21, () => byTool(500), byMedusa);
  record({ name: "`search_products`, catalog kept", unit: "ms", measured, baseline, atMost: 2 });

  const [tool, direct] = [[], []];
  for (let round = 0; round < 5; round++) {
    tool.push(await byTool(MAX_AGE.listing));
    const exchanges = recorder.take();
    direct.push(await millisecondsOf(() => replayer(medusa)(exchanges)));
  }
  record({
    name: "`search_products`, reading Medusa",
    unit: "ms",
    measured: median(tool),
    baseline: median(direct),
    atMost: 2,
  });
});
