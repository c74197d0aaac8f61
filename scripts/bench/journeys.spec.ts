import { SiteAgent, siteUrl, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { approve, MAIN_JOURNEYS, playByTools } from "../testing/main-journeys.ts";
import { inTurns, millisecondsOf, record, sum } from "./figures.ts";

/** Runs `errand` as a new visitor, from a front page that is ready, and checks that it was done. */
async function visit(browser, { site, byTools, ending }, errand) {
  await using context = await browser.newContext();
  const page = await context.newPage();
  await page.goto(siteUrl(site));
  await new SiteAgent(page).waitFor(byTools[0].name);
  let figure;
  const milliseconds = await millisecondsOf(async () => {
    figure = await errand(page);
    await page.waitForFunction((text) => document.body.innerText.includes(text), ending);
  });
  return { figure, milliseconds };
}

async function tokensByTools(page, { byTools, asks }) {
  const agent = new SiteAgent(page);
  const definitions = new Map();
  const results = [];
  for (const call of byTools) {
    for (const { name, description, inputSchema, annotations } of await agent.tools()) {
      definitions.set(name, JSON.stringify({ name, description, inputSchema, annotations }));
    }
    const [reply] = await Promise.all([
      agent.call(call.name, call.input),
      asks && call === byTools.at(-1) && approve(page),
    ]);
    expect(reply).toMatchObject({ ok: true });
    results.push(JSON.stringify(reply));
  }
  return sum([...definitions.values(), ...results].map((text) => countTokens(text)));
}

async function tokensByHand(page, { byHand }) {
  const open = new Set();
  page.on("request", (request) => open.add(request));
  page.on("requestfinished", (request) => open.delete(request));
  page.on("requestfailed", (request) => open.delete(request));

  const counts = [];
  for (const step of byHand) {
    // An agent reads the page that its last step led to, so wait until that has stopped changing.
    let snapshot;
    await expect(async () => {
      const earlier = snapshot;
      snapshot = await page.locator("body").ariaSnapshot();
      expect([open.size, snapshot]).toEqual([0, earlier]);
    }).toPass({ intervals: [250] });
    counts.push(countTokens(snapshot));
    await step(page);
  }
  return sum(counts);
}

for (const journey of MAIN_JOURNEYS) {
  const { site, byTools, byHand, asks } = journey;

  test(`the main journey of ${site}`, async ({ browser }) => {
    const tools = await visit(browser, journey, (page) => tokensByTools(page, journey));
    const hand = await visit(browser, journey, (page) => tokensByHand(page, journey));
    record({
      name: `Tokens, ${site}`,
      unit: "tokens",
      measured: tools.figure,
      baseline: hand.figure,
      atMost: 1 / 5,
    });

    const steps = byTools.length + Number(asks);
    record({
      name: `Steps, ${site}`,
      unit: "steps",
      measured: steps,
      baseline: byHand.length,
      atMost: 1 / 3,
    });

    const timed = (errand) => async () => (await visit(browser, journey, errand)).milliseconds;
    const [measured, baseline] = await inTurns(
      5,
      timed((page) => playByTools(page, journey)),
      timed(async (page) => {
        for (const step of byHand) await step(page);
      }),
    );
    record({ name: `Wall time, ${site}`, unit: "ms", measured, baseline, atMost: 1 });
  });
}
