import { setTimeout as delay } from "node:timers/promises";
import type { Page } from "@playwright/test";
import type { AgentPage } from "@webmcp-reference/agent";
import { SiteAgent } from "@webmcp-reference/site-checks";
import { answerDialog, answerReview, type AnswerSite } from "./site-question.ts";

const POLL_MS = 25;
/** Longer than any of the sites' own limits. */
const CALL_MS = 150_000;

export interface ToolsPage extends AgentPage {
  callByName: (name: string, input: object, signal: AbortSignal) => Promise<unknown>;
}

/** The page as an agent with WebMCP has it. Whatever the site asks during a call goes to the person. */
export function toolsPage(page: Page, ask: AnswerSite): ToolsPage {
  const agent = new SiteAgent(page);

  async function callByName(name: string, input: object, signal: AbortSignal): Promise<unknown> {
    let hasLoaded = false;
    const onLoad = (): void => void (hasLoaded = true);
    page.on("load", onLoad);
    try {
      const { result } = await agent.start(name, input);
      const ended = Promise.allSettled([result]);
      while (!(await Promise.race([ended, delay(POLL_MS, false, { signal })]))) {
        if (!(await answerDialog(page, ask))) await answerReview(page, ask);
      }
      // Null means that a form is navigating. Chromium can crash if it is asked for tools before that ends.
      if ((await result) === null && !hasLoaded) await page.waitForEvent("load");
      return await result;
    } finally {
      page.off("load", onLoad);
    }
  }

  return {
    callByName,
    call: (tool, input, signal) =>
      callByName(tool.name, input, AbortSignal.any([signal, AbortSignal.timeout(CALL_MS)])),
    async look(signal) {
      // Every page of the four sites has tools, so an empty list is one that is still to come.
      const patience = AbortSignal.any([signal, AbortSignal.timeout(CALL_MS)]);
      for (;;) {
        const tools = await agent.tools();
        if (tools.length > 0) return { url: page.url(), tools };
        await delay(POLL_MS, null, { signal: patience });
      }
    },
  };
}
