import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { siteUrl } from "@webmcp-reference/site-checks";
import { launch } from "puppeteer-core";
import { KEY } from "../e2e/chatter.ts";
import { calls, says, startMockModel } from "../e2e/mock-model.ts";
import { readJourneys } from "../src/journeys/read.ts";

const executablePath =
  process.env.FIREFOX_PATH ||
  [
    "/usr/bin/firefox-esr",
    "/usr/bin/firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ].find(existsSync);

const STATUS = "webmcp-inspector >>> [role=status]";
const button = (name) => `webmcp-inspector >>> button::-p-text(${name})`;
let browser;

test.beforeAll(async () => {
  if (!executablePath)
    throw new Error("Install Firefox (Debian: apt-get install firefox-esr), or set FIREFOX_PATH.");
  // As on a stage without wifi: no name but localhost resolves.
  const extraPrefsFirefox = { "network.dns.disabled": true, "network.proxy.type": 0 };
  browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: 120_000 });
  console.log(await browser.version());
});
test.afterAll(() => browser?.close());

for (const site of ["newspaper", "shop", "booking", "forms"] as const) {
  const file = new URL(`../../../apps/${site}/evals.json`, import.meta.url);
  for (const [index, { name }] of readJourneys(readFileSync(file), fileURLToPath(file)).entries()) {
    test(`${site}: ${name}`, async () => {
      const page = await browser.newPage();
      await page.setViewport({ width: 1440, height: 900 });
      await page.goto(siteUrl(site));
      await page.locator("webmcp-inspector-opener >>> button").click();
      await page.locator(button("Journeys")).click();
      await page.locator("webmcp-inspector >>> label:first-of-type select").fill(String(index));
      await page.locator("webmcp-inspector >>> label:last-of-type select").fill("0");
      await page.locator("webmcp-inspector >>> footer .primary").click();

      // Retried as a whole, since a journey's navigation can take the document away at any point.
      await expect(async () => {
        const { run, asks } = await page.$eval(STATUS, ({ dataset: { run, asks } }) => ({ run, asks }));
        for (const frame of asks ? page.frames() : []) {
          await (await frame.$(`:is(dialog[open], form[data-review]) button[value=${asks}]`))?.click();
        }
        expect(run).toMatch(/passed|failed|paused/);
      }).toPass({ intervals: [200] });

      const panel = await page.$eval("webmcp-inspector >>> aside", ({ innerText }) => innerText);
      expect(panel).toMatch(/Polyfill[^]*Passed/);
      await page.close();
    });
  }
}

test("the chat carries on, with its key, after the desk loads another page", async () => {
  const model = await startMockModel();
  model.replies.push(calls("search_help", { query: "flat tire" }), says("Use two levers."));
  const page = await browser.newPage();
  await page.setViewport({ width: 1440, height: 900 });
  await page.goto(siteUrl("forms"));
  await page.locator("webmcp-inspector-opener >>> button").click();
  for (const name of ["Chat", "Model"]) await page.locator(button(name)).click();
  for (const [index, text] of [model.address, "m", KEY].entries())
    await page.locator(`webmcp-inspector >>> label:nth-of-type(${index + 2}) input`).fill(text);
  await page.locator(button("Done")).click();
  await page.locator("webmcp-inspector >>> textarea").fill("How do I fix a flat tire?");
  for (const name of ["Send", "Allow"]) await page.locator(button(name)).click();

  await expect(async () => {
    expect(await page.$eval(STATUS, ({ innerText }) => innerText)).toBe("Agent: finished");
  }).toPass({ intervals: [200], timeout: 60_000 });
  expect(page.url()).toContain("flat+tire");
  expect(model.requests.map(({ key }) => key)).toEqual([KEY, KEY]);
  await page.close();
  await model.close();
});
