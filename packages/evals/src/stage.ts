import { hash } from "node:crypto";
import type { Browser, Page } from "@playwright/test";
import { siteEnv, siteUrl } from "@webmcp-reference/site-checks";
import pg from "pg";
import { toolsPage } from "./browser/tools-page.ts";
import { ZONE } from "./calendar.ts";
import type { Fact } from "./judge.ts";
import type { Call, SiteName } from "./task.ts";

export interface Site {
  /** The service whose database holds what the site stores. */
  database?: "medusa" | "booking" | "forms";
  /** Runs before each task. */
  reset?: (stage: Stage) => Promise<void>;
  /** Reads the tables or the page, and never a tool's result. */
  facts: (stage: Stage) => Promise<Fact[]>;
}

/** One task's own visitor to a site. */
export interface Stage extends AsyncDisposable {
  page: Page;
  sql: <Row extends object = Fact>(text: string, ...values: unknown[]) => Promise<Row[]>;
  cookie: (name: string) => Promise<string | undefined>;
  /** What the site's tables call the holder of this cookie. */
  visitor: (cookie: string) => Promise<string | undefined>;
  /** For a set-up: makes these calls and approves what they ask. It throws if one fails. */
  perform: (...calls: Call[]) => Promise<void>;
}

/** Generous, since a local model may be using every core. */
const PATIENCE_MS = 60_000;

export async function openStage(browser: Browser, name: SiteName, site: Site): Promise<Stage> {
  const client = site.database && new pg.Client(siteEnv(site.database, "DATABASE_URL"));
  // Without a listener, a database that stops would end this process. The next query reports it.
  client?.on("error", () => undefined);
  const context = await browser.newContext({
    baseURL: siteUrl(name),
    timezoneId: ZONE,
    locale: "en-US",
    acceptDownloads: false,
    reducedMotion: "reduce",
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const cookie: Stage["cookie"] = async (wanted) =>
    (await context.cookies()).find((one) => one.name === wanted)?.value;

  const stage: Stage = {
    page,
    cookie,
    async sql(text, ...values) {
      if (!client) throw new Error(`${name} has no database.`);
      return (await client.query(text, values)).rows;
    },
    async visitor(wanted) {
      const secret = await cookie(wanted);
      return secret && hash("sha256", secret);
    },
    async perform(...calls) {
      const tools = toolsPage(page, async () => "approve");
      for (const { tool, input } of calls) {
        const result = await tools.callByName(tool, input, AbortSignal.timeout(PATIENCE_MS));
        if (Object(result).ok !== true)
          throw new Error(`The set-up's ${tool} gave ${JSON.stringify(result)}`);
      }
    },
    async [Symbol.asyncDispose]() {
      await context.close().finally(() => client?.end());
    },
  };

  try {
    await client?.connect();
    await site.reset?.(stage);
    await page.goto("/");
    return stage;
  } catch (error) {
    await stage[Symbol.asyncDispose]();
    throw error;
  }
}
