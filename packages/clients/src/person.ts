import { chromium, type Locator, type Page } from "@playwright/test";
import { findChrome } from "@webmcp-reference/find-chrome";
import { freePort, launchOptions } from "@webmcp-reference/site-checks";
import type { TestBrowser } from "./client.ts";

/** Someone at the client's browser. They have a connection of their own, and never list or call a tool. */
export interface Person {
  browser: TestBrowser;
  /** Their view of the tab that shows `url`. */
  look: (url: string) => Promise<Page>;
}

export async function newPerson(): Promise<Person> {
  const port = await freePort();
  // Turning WebMCP on is left to the client's set-up, so that a set-up that forgets it fails.
  const offline = launchOptions("native").args?.filter((arg) => !arg.includes("WebMCP")) ?? [];
  return {
    browser: {
      executablePath: findChrome(),
      args: [...offline, "--no-sandbox", `--remote-debugging-port=${port}`],
    },
    async look(url) {
      const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
      const tabs = browser.contexts().flatMap((context) => context.pages());
      const tab = tabs.find((page) => page.url().startsWith(url));
      if (!tab) throw new Error(`No tab shows ${url}.`);
      return tab;
    },
  };
}

export function answerButton(tab: Page, answer: "approve" | "decline"): Locator {
  return tab.locator(`:is(dialog[open], form[data-review]) button[value=${answer}]`);
}
