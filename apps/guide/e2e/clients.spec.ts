import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible, test } from "@webmcp-reference/site-checks";
import { ROOT } from "@webmcp-reference/site-checks/config";
import { expect } from "@webmcp-reference/testing";

const FOLDER = join(ROOT, "packages/clients");
const read = (path) => readFileSync(join(FOLDER, path), "utf8").replaceAll("\r\n", "\n");
const results = JSON.parse(read("results.json"));

test("the clients page shows each recorded cell, and leads from a fault to its reproduction @once", async ({
  page,
}) => {
  await page.goto("/");
  await page.getByRole("link", { name: "See how each client does" }).click();
  await expect(page.getByText(`Chromium ${results.browser}`)).toBeVisible();

  const clients = Object.keys(results.cells);
  await expect(page.locator("th[scope=col] span")).toHaveText(
    clients.map((id) => results.packages[id].version),
  );
  const recorded = ["shop", "booking", "newspaper", "forms"].flatMap((site) =>
    ["journey", "refusal", "decline"].flatMap((row) => clients.map((id) => results.cells[id][site][row])),
  );
  const shown = await page
    .locator("td")
    .evaluateAll((cells) => cells.map((cell) => cell.querySelector("a")?.hash ?? cell.textContent));
  expect(shown).toEqual(recorded.map(({ cause }) => (cause ? `#${cause}` : "Passes")));

  await page.getByRole("link", { name: "Client’s fault" }).first().click();
  const cause = page.locator(":target");
  await cause.getByText("Reproduction", { exact: true }).press("Enter");
  expect(await cause.locator("pre").first().textContent()).toBe(read("reproductions/refusal.html").trimEnd());
  await expect(cause).toContainText(
    results.reproductions["no-error-flag"]["chrome-devtools-mcp"].returns.text,
    {
      useInnerText: true,
    },
  );
});

test("the clients page has every set-up that the tests use, is accessible and fits a phone @once", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("/start/");
  await page.getByRole("navigation", { name: "Guide" }).getByRole("link", { name: "Clients" }).click();
  await page.getByRole("heading", { name: "Set up a client" }).waitFor();

  const files = globSync(["setups/*", "src/adapters/{playwright,puppeteer}.ts"], { cwd: FOLDER });
  const shown = await page.locator("#setups pre").allTextContents();
  expect(shown.toSorted()).toEqual(files.map((file) => read(file).trimEnd()).toSorted());

  for (const summary of await page.locator("summary").all()) await summary.click();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
});
