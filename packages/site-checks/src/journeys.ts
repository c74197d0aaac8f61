import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { readJourneys, type Journey } from "@webmcp-reference/inspector/journeys";
import { test } from "./fixtures.ts";
import { Presenter, type ByHand } from "./presenter.ts";

export { inspectorPanel, Presenter } from "./presenter.ts";

export interface JourneyOptions {
  byHand?: ByHand;
  /** For what the page cannot prove: a figure from the database, and how far each journey should move it. */
  stored?: { count: () => Promise<number>; adds: Record<string, number> };
  /** Counts what a journey made and should have finished with, such as a booking that is still on. */
  leftBehind?: () => Promise<number>;
}

const expectsRefusal = ({ result }: Journey["steps"][number]): boolean => Object(result).ok === false;

/** Plays each journey of a site's file in the panel, again and again, as a presenter would. */
export function testJourneys(file: URL, { byHand, stored, leftBehind }: JourneyOptions = {}): void {
  const journeys = readJourneys(readFileSync(file), fileURLToPath(file));

  test("there are three journeys, each sets up and checks itself, and one recovers from a refusal @once", () => {
    expect(journeys.length).toBeGreaterThanOrEqual(3);
    expect(journeys.filter(({ steps }) => !steps.some(({ shows }) => shows?.length))).toEqual([]);
    expect(journeys.filter(({ setUp, steps }) => !setUp || !steps.at(-1)?.isCheck)).toEqual([]);
    const recovers = ({ steps }: Journey): boolean =>
      steps.some((step, index) => expectsRefusal(step) && !steps.slice(index).every(expectsRefusal));
    expect(journeys.some(recovers)).toBe(true);
    expect(journeys.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(stored?.adds ?? {})));
  });

  for (const { name, steps } of journeys) {
    test(`journey, three times running: ${name}`, async ({ page, runtime }) => {
      const presenter = new Presenter(page, byHand);
      await page.goto("/");
      await presenter.choose(name);
      await expect(presenter.panel.locator("header")).toContainText(runtime, { ignoreCase: true });
      for (const round of ["first", "second", "third"]) {
        const before = (await stored?.count()) ?? 0;
        await presenter.play();
        if (stored)
          expect((await stored.count()) - before, `stored by the ${round}`).toBe(stored.adds[name] ?? 0);
      }
    });

    test(`journey, after a restart at each step: ${name} @once`, async ({ page }) => {
      test.setTimeout(steps.length * 60_000);
      const presenter = new Presenter(page, byHand);
      const before = await leftBehind?.();
      await page.goto("/");
      await presenter.choose(name);
      for (const [index, { functionName, isCheck }] of steps.entries()) {
        // An end check changes nothing, so a restart there is one more play in a row.
        if (isCheck) continue;
        await test.step(`restart at ${index + 1}, ${functionName}`, async () => {
          await presenter.stepTo(index);
          await presenter.press("Restart");
          await presenter.play();
          if (leftBehind) expect(await leftBehind(), "left behind").toBe(before);
        });
      }
    });
  }
}
