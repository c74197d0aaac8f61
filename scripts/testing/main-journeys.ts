import type { Page } from "@playwright/test";
import { SiteAgent } from "@webmcp-reference/site-checks";
import { type Reply } from "@webmcp-reference/testing";
import * as booking from "../../apps/booking/e2e/main-journey.ts";
import * as forms from "../../apps/forms/e2e/main-journey.ts";
import * as newspaper from "../../apps/newspaper/e2e/main-journey.ts";
import * as shop from "../../apps/shop/e2e/main-journey.ts";

export interface MainJourney {
  site: "shop" | "booking" | "newspaper" | "forms";
  byTools: { name: string; input: object }[];
  byHand: ((page: Page) => Promise<void>)[];
  /** Whether the last call waits for the person. */
  asks: boolean;
  /** What the page says once the errand is done, either way. */
  ending: string;
}

export const MAIN_JOURNEYS: MainJourney[] = [
  { site: "shop", ...shop, asks: true, ending: "Thank you for your order" },
  { site: "booking", ...booking, asks: true, ending: "is confirmed" },
  { site: "newspaper", ...newspaper, asks: false, ending: "Return the library books" },
  { site: "forms", ...forms, asks: true, ending: "Keep the reference" },
];

export async function approve(page: Page): Promise<void> {
  await page.locator(":is(dialog[open], form[data-review]) button[value=approve]").click();
}

/** Makes the calls back to back, and approves as soon as the page asks. */
export async function playByTools(page: Page, { byTools, asks }: MainJourney): Promise<Reply[]> {
  const [replies] = await Promise.all([new SiteAgent(page).sequence(...byTools), asks && approve(page)]);
  return replies;
}
