import type { Cdp } from "./cdp.ts";
import { attachDevtools } from "./devtools.ts";
import { Doc } from "./doc.ts";
import { UsageError } from "./errors.ts";
import { dialectOf, errorFromLoading, type Identity, identityOf } from "./probe.ts";
import { startRuleServer } from "./rule-server.ts";
import type { Rule, Scene } from "./rule.ts";
import type { TestServer, Timing } from "./server.ts";
import { shortcutsFor } from "./shortcuts.ts";
import { type Launcher, type Shortcuts, Tab } from "./tab.ts";
import { type Verdict, verdictOnError, verdictOnValue } from "./verdict.ts";

const PATIENCE_MS = 3000;
const PATIENCES_PER_RULE = 8;

export function timingFor({ keepsSockets }: Launcher, timeoutMultiplier: number): Timing {
  const patienceMs = PATIENCE_MS * timeoutMultiplier;
  return { patienceMs, resumeMs: keepsSockets ? 0 : patienceMs };
}

/** One browser and its server, which run one rule at a time. */
export class Session {
  readonly server: TestServer;
  readonly launcher: Launcher;
  readonly tab: Tab;

  static async start(launcher: Launcher, timeoutMultiplier: number, https = false): Promise<Session> {
    return new Session(await startRuleServer(timingFor(launcher, timeoutMultiplier), https), launcher);
  }

  constructor(server: TestServer, launcher: Launcher) {
    this.server = server;
    this.launcher = launcher;
    this.tab = new Tab(server, launcher);
  }

  identify(): Promise<Identity> {
    return this.#inTab(identityOf);
  }

  /** A polyfill that fails to load would look like a missing API, and send its author the wrong way. */
  async checkPolyfill(script: string, name: string): Promise<void> {
    const error = await this.#inTab((top) => errorFromLoading(top, this.server.addScript(script))).catch(
      (failure: Error) => (failure instanceof UsageError ? Promise.reject(failure) : failure.message),
    );
    if (!error) return;
    const hint = /SyntaxError/.test(error) ? " It must be a classic script: bundle a module as an IIFE." : "";
    throw new UsageError(`${name} failed while it loaded: ${error}.${hint}`);
  }

  /** Sets the script that every document loads (none for a native runtime) and probes its dialect. */
  async useRuntime(script: string | undefined): Promise<void> {
    this.server.useRuntime(script);
    this.server.dialect = "draft";
    await this.tab.reset();
    await this.#inTab(async (top) => (this.server.dialect = await dialectOf(top))).catch((error: unknown) => {
      // A runtime that is missing, hangs or crashes here keeps the draft's dialect, and the rules report it.
      if (error instanceof UsageError) throw error;
    });
  }

  /** Runs a rule whatever its prerequisites say. */
  async run(rule: Rule): Promise<Verdict> {
    const { origins, patienceMs } = this.server;
    const prepared: Doc[] = [];
    let cdp: Cdp | undefined;
    const props: Omit<Scene, "top"> = {
      origins,
      prepare: (options = {}) => {
        const doc = new Doc(this.server, this.server.add(options));
        prepared.push(doc);
        return doc;
      },
      attachDevtools: async () => {
        cdp = await this.tab.browser?.attach?.();
        if (!cdp) throw new Error('The rule must declare uses: "devtools"');
        return attachDevtools(cdp, patienceMs);
      },
    };
    return this.#inTab(
      async (blank) => {
        const top = rule.headers ? await blank.navigate({ headers: rule.headers(origins) }) : blank;
        try {
          return await rule.run({ ...props, top });
        } finally {
          cdp?.close();
        }
      },
      await shortcutsFor(rule),
    )
      .then(
        (value) => verdictOnValue(rule, value),
        (error: unknown) =>
          error instanceof UsageError ? Promise.reject(error) : verdictOnError(rule, error),
      )
      .finally(() => {
        for (const doc of prepared) doc.release();
      });
  }

  async close(): Promise<void> {
    await this.tab.retire();
    this.server.close();
  }

  #inTab<T>(work: (top: Doc) => Promise<T>, shortcuts?: Shortcuts): Promise<T> {
    return this.tab.use(this.server.patienceMs * PATIENCES_PER_RULE, work, shortcuts);
  }
}
