import { setTimeout as delay } from "node:timers/promises";
import type { Page, Request } from "@playwright/test";
import type { AgentPage, PageTool } from "@webmcp-reference/agent";
import * as z from "zod";
import { answerHeldForm, guardApprovals } from "./guard-approvals.ts";
import { HAND_TOOLS } from "./hand-tools.ts";
import { answerDialog, type AnswerSite } from "./site-question.ts";

const QUIET_MS = 100;
/** A page that is still busy after this long is shown as it is. */
const SETTLE_MS = 30_000;

const NEWS = {
  approve: "The person was asked, and approved.",
  decline: "The person declined. Nothing was changed. Ask them before trying again.",
};

/** The page as an agent without WebMCP has it: snapshots and clicks. The site's questions go to the person. */
export async function handPage(page: Page, ask: AnswerSite): Promise<AgentPage> {
  const { origin } = new URL(page.url());
  await guardApprovals(page);
  // The tools reach one site, so the clicks do too. A 204 leaves the page where it is.
  await page.context().route(
    (url) => url.origin !== origin,
    (route) => route.fulfill({ status: 204 }),
  );

  const pending = new Set<Request>();
  page.on("request", (request) => pending.add(request));
  page.on("requestfinished", (request) => pending.delete(request));
  page.on("requestfailed", (request) => pending.delete(request));
  // What the last page was still fetching may never be reported as over.
  page.on("domcontentloaded", () => pending.clear());

  /** Gives the page once it has no request or question open, and has held still. */
  async function settle(signal: AbortSignal): Promise<string> {
    const news: string[] = [];
    let before: string | undefined;
    const deadline = Date.now() + SETTLE_MS;
    for (;;) {
      const wasIdle = pending.size === 0 || Date.now() > deadline;
      const now = wasIdle ? await page.ariaSnapshot({ mode: "ai" }) : undefined;
      const answer = (await answerDialog(page, ask)) ?? (await answerHeldForm(page, ask));
      if (answer) news.push(NEWS[answer]);
      else if (now !== undefined && ((now === before && pending.size === 0) || Date.now() > deadline))
        return [...news, `Page: ${page.url()}`, now].join("\n");
      before = answer ? undefined : now;
      await delay(QUIET_MS, null, { signal });
    }
  }

  const tools: PageTool[] = HAND_TOOLS.map(({ name, description, input, isReadOnly }) => ({
    name,
    description,
    origin,
    inputSchema: z.toJSONSchema(input),
    // A snapshot mixes the site's words with those of its reviews and tickets.
    annotations: { readOnlyHint: isReadOnly, untrustedContentHint: true },
  }));

  return {
    look: async () => ({ url: page.url(), tools }),
    async call({ name }, input, signal) {
      const failure = await HAND_TOOLS.find((tool) => tool.name === name)
        ?.act(page, input)
        .then(
          () => undefined,
          (error: Error) => `Error: ${error.message.split("\n")[0]}`,
        );
      return [failure, await settle(signal)].filter(Boolean).join("\n");
    },
  };
}
