import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { loadRules, SUITE_DIR } from "../harness/load-rules.ts";
import { locate } from "../targets/locate.ts";
import { writeJson } from "./json-file.ts";
import type { Matrix } from "./matrix.ts";
import { sampleResult, sampleRun, scratchFolder } from "./samples.ts";
import type { Run } from "./wptreport.ts";

const HOSTILE = '</script><!--<img src=x onerror="document.title=1">';
const rules = await loadRules();

const RUNS = [
  sampleRun(
    "known",
    [
      sampleResult("/surface/api-present", "PASS"),
      sampleResult("/surface/wait-present", "FAIL", { actual: HOSTILE }),
      sampleResult("/surface/wait-needs-argument", "PRECONDITION_FAILED", {
        blocked_by: "/surface/wait-present",
      }),
      sampleResult("/execution/user-activation", "OK", { actual: "[false]" }),
    ],
    { browser_version: "156.0" },
  ),
  sampleRun(HOSTILE, [
    sampleResult("/surface/api-present", "PASS"),
    sampleResult("/surface/wait-present", "PASS"),
    sampleResult("/surface/wait-needs-argument", "PASS"),
    sampleResult("/execution/user-activation", "OK", { actual: "[true]" }),
  ]),
];

/** Through the command, because vitest rewrites the rules and so moves their line numbers. */
function reportOn(runs: Run[]): string {
  const folder = scratchFolder();
  for (const [index, run] of runs.entries()) writeJson(path.join(folder, `${index}.json`), run);
  execFileSync(process.execPath, [path.join(SUITE_DIR, "cli.ts"), "report", folder, "--out", folder]);
  return path.join(folder, "index.html");
}

async function openReport(runs = RUNS): Promise<Page> {
  const file = reportOn(runs);
  const browser = await chromium.launch({ executablePath: locate("chromium").executable });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(pathToFileURL(file).href);
  return page;
}

const shownIds = (page: Page) =>
  page.locator("#rules tr[id]").evaluateAll((rows) => rows.map(({ id }) => id));

test("a known failure shows as a failure, with its details, and hostile text stays text", async () => {
  const page = await openReport();
  expect(await page.locator("#scores .score").allTextContents()).toEqual([
    "1 / 3",
    "3 / 3",
    "1 / 3",
    "3 / 3",
  ]);
  expect(await page.locator(".verdict").allTextContents()).toEqual([
    "Pass",
    "Pass",
    "Fail",
    "Pass",
    "Blocked",
    "Pass",
    "Seen A",
    "Seen B",
  ]);
  await page.getByRole("button", { name: "Fail" }).click();
  const detail = await page.getByRole("dialog").innerText();
  for (const part of [
    HOSTILE,
    '"function"',
    "is not implemented",
    "#dom-modelcontext-waitfortoolsuntil",
    'name: "wait-present"',
    "--target chromium --rule /surface/wait-present",
  ]) {
    expect(detail).toContain(part);
  }
  expect(await page.locator("img").count()).toBe(0);
}, 120_000);

test("filters narrow the rows, and a link brings its row back", async () => {
  const page = await openReport();
  await page.getByLabel("Only differences").check();
  expect(await shownIds(page)).toEqual(["surface/wait-present", "execution/user-activation"]);
  await page.getByLabel("Failing in").selectOption("known");
  expect(await shownIds(page)).toEqual(["surface/wait-present"]);
  await page.getByLabel("Search").fill("no such rule");
  expect(await shownIds(page)).toEqual([]);
  await page.goto(`${page.url()}#surface/api-present`);
  expect(await page.locator(".linked").getAttribute("id")).toBe("surface/api-present");
}, 120_000);

test("an engineer finds the crashes, sees which are known, and downloads a reproduction", async () => {
  const ids = ["/races/detach-from-to-json", "/execution/result-symbol", "/execution/result-nan"];
  const column = (label: string, statuses: string[]) =>
    sampleRun(
      label,
      ids.map((id, index) => sampleResult(id, statuses[index], { message: `said ${label}${index}` })),
    );
  const page = await openReport([
    column("here", ["CRASH", "CRASH", "FAIL"]),
    column("there", ["FAIL", "PASS", "PASS"]),
  ]);
  await page.getByLabel("Only crashes").check();
  expect(await page.locator("#rules tr[id] small").allTextContents()).toEqual([
    expect.stringContaining("Chromium issue 573671121"),
    expect.stringContaining("No upstream issue is known"),
  ]);
  await page.getByLabel("Only crashes").uncheck();
  await page.getByLabel("Failing in").selectOption("here");
  await page.getByLabel("Passing in").selectOption("there");
  expect(await shownIds(page)).toEqual(["execution/result-nan", "execution/result-symbol"]);
  await page.getByLabel("Search").fill("here1");
  await page.getByRole("button", { name: "Crash" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download" }).click(),
  ]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(Object.keys(files)).toEqual(["index.html", "REPORT.md"]);
  expect(strFromU8(files["index.html"]!)).toContain("Symbol()");
  expect(strFromU8(files["REPORT.md"]!)).toContain("said here1");
}, 120_000);

test("every rule's excerpt is the whole call that defines it", () => {
  const results = rules.map(({ id }) => sampleResult(id, "PASS"));
  const html = readFileSync(reportOn([sampleRun("all", results)]), "utf8");
  const { rows, files }: Matrix = JSON.parse(/id="matrix">(.*)<\/script>/.exec(html)![1]!);
  expect(rows).toHaveLength(rules.length);
  const broken = rows.filter(({ file, lines: [first, last] }) => {
    const excerpt = files[file]!.split("\n")
      .slice(first - 1, last)
      .join("\n");
    return !/^.*\b(required|documented|observed)\(\{[^]*\b(run|inPage)\b[^]*\}\)[,;]?\s*$/.test(excerpt);
  });
  expect(broken.map(({ id }) => id)).toEqual([]);
});
