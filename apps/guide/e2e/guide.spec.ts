import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible, expectIconKept, siteUrl, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { ROOT } from "@webmcp-reference/site-checks/config";
import { PATTERNS } from "../src/features/patterns/patterns.ts";

const source = (path) => readFileSync(join(ROOT, path), "utf8").replaceAll("\r\n", "\n");

test("the front page says whether WebMCP is native, and links to the sites beside it", async ({
  page,
  runtime,
}) => {
  await page.goto("/");
  const status = page.getByRole("complementary", { name: "This browser" });
  await expect(status).toContainText(runtime === "native" ? "has native WebMCP" : "chrome://flags");
  await expect(page.getByRole("link", { name: "The shop" })).toHaveAttribute("href", `${siteUrl("shop")}/`);
  const widths = await page
    .locator("#sites img")
    .evaluateAll((images) => images.map((image) => image.naturalWidth));
  expect(widths).toEqual([1280, 1280, 1280, 1280]);
});

test("every pattern shows its real source, a test, and rules that the matrix has @once", async ({
  page,
  request,
}) => {
  expect(PATTERNS.length).toBeGreaterThanOrEqual(15);
  await page.goto("/conformance/matrix.html");
  for (const rule of PATTERNS.flatMap(({ rules }) => rules)) {
    await expect(page.locator(`[id="${rule.slice(1)}"]`)).toBeAttached();
  }
  // The matrix forbids inline styles, even in a document that it only parses.
  await page.goto("about:blank");
  for (const { slug, sources, problem } of PATTERNS) {
    expect(problem.match(/\.( |$)/g), `sentences in the problem of ${slug}`).toHaveLength(2);
    const html = await (await request.get(`/patterns/${slug}/`)).text();
    const shown = await page.evaluate(
      (text) =>
        [...new DOMParser().parseFromString(text, "text/html").querySelectorAll("pre")].map(
          (pre) => pre.textContent,
        ),
      html,
    );
    expect(shown).toEqual([
      ...sources.map((path) => source(path).trimEnd()),
      expect.stringMatching(/^test\(/),
    ]);
  }
});

test("the copy button copies the file, at the address that the inspector links to @once", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/tools/newspaper/#undo");
  await expect(async () => {
    await page.locator("#undo").getByRole("button").click();
    await expect(page.locator("#undo").getByRole("button")).toContainText("Copied", { timeout: 500 });
  }).toPass();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(source("apps/newspaper/src/features/paper/undo.tool.ts"));
});

test("each kind of page is accessible and fits a phone @once", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const path of ["/", "/start/", "/patterns/confirmation/", "/tools/booking/", "/workshop/solution/"]) {
    await page.goto(path);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
  }
});

test("the icon stays in the page when a link is followed @once", ({ page }) =>
  expectIconKept(page, "/start/"));
