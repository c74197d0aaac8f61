import { expect, test } from "@playwright/test";
import { findChrome } from "@webmcp-reference/find-chrome";
import { siteUrl } from "@webmcp-reference/site-checks";
import { execa } from "execa";
import { startLauncher, suiteStack } from "../testing/launcher-process.ts";

const SITES = ["shop", "booking", "newspaper", "forms"];
const AUDITS = ["webmcp-registered-tools", "webmcp-schema-validity", "webmcp-form-coverage"];

async function audit(url) {
  const flags = [
    "--headless",
    "--enable-features=WebMCP",
    "--disable-background-networking",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const options = [
    `--only-audits=${AUDITS.join()}`,
    `--chrome-flags=${flags.join(" ")}`,
    "--output=json",
    "--quiet",
    "--no-enable-error-reporting",
  ];
  const { stdout } = await execa("npx", ["--yes", "lighthouse@13.8.0", url, ...options], {
    env: { CHROME_PATH: findChrome() },
  });
  return JSON.parse(stdout).audits;
}

test("Lighthouse's WebMCP audits pass on each site's front page", async () => {
  await using _launcher = await startLauncher(suiteStack(), ["--fresh", ...SITES]);
  for (const site of SITES) {
    const audits = await audit(siteUrl(site));
    // The audits also pass where they see no tool at all.
    expect(audits["webmcp-registered-tools"].details.items.length, `${site}'s tools`).toBeGreaterThan(0);
    expect(audits["webmcp-schema-validity"], site).toMatchObject({ score: 1 });
    const { score, scoreDisplayMode } = audits["webmcp-form-coverage"];
    expect(scoreDisplayMode === "notApplicable" || score === 1, `${site}'s form coverage`).toBe(true);
  }
});
