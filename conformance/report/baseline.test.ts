import path from "node:path";
import { expect, test } from "vitest";
import { SUITE_EXPECTATIONS } from "../harness/installation.ts";
import { identify } from "../targets/manual.ts";
import { baselineFile, expectationsFile, nearestVersion } from "./baseline.ts";
import { sampleRun } from "./samples.ts";

const byHand = (userAgent: string) => {
  const { product, version } = identify({ userAgent, brands: [] });
  return { product, browser_version: version, target: "manual", rerun: "--manual" };
};
const short = (file?: string) => file && path.relative(SUITE_EXPECTATIONS, file).replaceAll("\\", "/");

test.each([
  [{ browser_version: "150.0.1" }, "chromium/150.json", "chromium/150.json"],
  [{ browser_version: "151.0.1" }, "chromium/150.json", "chromium/151.json"],
  [
    { target: "chromium-polyfill", polyfill: "my runtime.js", browser_version: "150.0" },
    "chromium-polyfill/156.json",
    "chromium-polyfill+my_runtime.js/150.json",
  ],
  [
    byHand("AppleWebKit/537.36 Chrome/149.0.0.0 Safari/537.36 Edg/149.0"),
    "chromium/150.json",
    "manual-chromium/149.json",
  ],
  [
    { ...byHand("Gecko/20100101 Firefox/140.0"), polyfill: "a.js" },
    "firefox-polyfill/153.json",
    "manual-firefox+a.js/140.json",
  ],
  [byHand("AppleWebKit/605.1.15 Version/27.1 Safari/605.1.15"), undefined, "manual-webkit/27.json"],
  [{ target: "../..", browser_version: "" }, undefined, "_._../0.json"],
])("%j is held to %s, and recorded in %s", (info, baseline, own) => {
  const { run_info } = sampleRun("label", [], info);
  expect([short(baselineFile(run_info)), short(expectationsFile(run_info))]).toEqual([baseline, own]);
});

test("the nearest version wins, and the older of two", () => {
  expect([149, 153, 154, 157].map((version) => nearestVersion([156, 150], version))).toEqual([
    150, 150, 156, 156,
  ]);
});
