import { attachDevtools, type Devtools } from "./devtools.ts";
import { Doc } from "./doc.ts";
import { within } from "./errors.ts";
import type { Rule, Scene } from "./rule.ts";
import { TestServer } from "./server.ts";
import { type Launcher, Tab } from "./tab.ts";
import { type Verdict, verdictOnError, verdictOnValue } from "./verdict.ts";

const PATIENCE_MS = 3000;
const PATIENCES_PER_RULE = 8;

/** Puts rules to one browser, one at a time. */
export class Session {
  readonly #server: TestServer;
  readonly #launcher: Launcher;
  readonly #tab: Tab;
  readonly #rules: Rule[];
  readonly #verdicts = new Map<string, Verdict>();

  static async start(launcher: Launcher, rules: Rule[], timeoutMultiplier: number): Promise<Session> {
    const patienceMs = PATIENCE_MS * timeoutMultiplier;
    const server = await TestServer.start({ patienceMs, resumeMs: launcher.keepsSockets ? 0 : patienceMs });
    return new Session(server, launcher, rules);
  }

  private constructor(server: TestServer, launcher: Launcher, rules: Rule[]) {
    this.#server = server;
    this.#launcher = launcher;
    this.#tab = new Tab(server, launcher);
    this.#rules = rules;
  }

  /** Every verdict on the current runtime so far, prerequisites included. */
  get verdicts(): ReadonlyMap<string, Verdict> {
    return this.#verdicts;
  }

  get userAgent(): string | undefined {
    return this.#server.userAgent;
  }

  /** Sets the script that every document loads (none for a native runtime) and probes its dialect. */
  async useRuntime(script: string | undefined): Promise<void> {
    this.#verdicts.clear();
    this.#server.useRuntime(script);
    this.#server.dialect = { input: "object" };
    await this.#tab.reset();
    const top = await this.#tab.take();
    const probe = top.run(async (page) => {
      const accepts = async (input: unknown): Promise<boolean> =>
        (await page.fate(async () => page.context.executeTool(await page.tool("probe"), input))) ===
        "resolved";
      await page.fate(page.register("probe"));
      return !(await accepts({})) && (await accepts("{}"));
    });
    // A runtime that hangs or crashes here keeps the draft's dialect, and the rules report the fault.
    const [takesStrings] = await Promise.allSettled([this.#bounded(probe)]);
    if (takesStrings.status === "fulfilled" && takesStrings.value)
      this.#server.dialect = { input: "json-string" };
    await Promise.allSettled([this.#tab.reset()]);
  }

  /** Runs a rule once, after its prerequisites, so that it gives the same verdict alone or in any shard. */
  async judge(rule: Rule): Promise<Verdict> {
    const verdict = this.#verdicts.get(rule.id) ?? (await this.#obstacle(rule)) ?? (await this.#run(rule));
    this.#verdicts.set(rule.id, verdict);
    return verdict;
  }

  async close(): Promise<void> {
    await this.#tab.close();
    this.#server.close();
  }

  async #obstacle(rule: Rule): Promise<Verdict | undefined> {
    if (rule.uses && !this.#launcher.capabilities.includes(rule.uses)) {
      return { status: "SKIP", message: `This target does not offer "${rule.uses}"` };
    }
    for (const id of rule.needs) {
      const prerequisite = this.#rules.find((candidate) => candidate.id === id);
      if (!prerequisite) return { status: "ERROR", message: `The prerequisite ${id} does not exist` };
      const { status, blocked_by = id } = await this.judge(prerequisite);
      if (status !== "PASS")
        return { status: "PRECONDITION_FAILED", message: `Blocked by ${blocked_by}`, blocked_by };
    }
    return undefined;
  }

  async #run(rule: Rule): Promise<Verdict> {
    const prepared: Doc[] = [];
    let devtools: Devtools | undefined;
    const scene: Scene = {
      top: await this.#tab.take(),
      origins: this.#server.origins,
      prepare: (options) => {
        const doc = new Doc(this.#server, options);
        prepared.push(doc);
        return doc;
      },
      attachDevtools: async () => {
        const endpoint = await this.#tab.browser?.devtoolsEndpoint?.();
        if (!endpoint) throw new Error('The rule must declare uses: "devtools"');
        return (devtools = await attachDevtools(endpoint, this.#server.patienceMs));
      },
    };
    const verdict = await this.#bounded(rule.run(scene)).then(
      (value) => verdictOnValue(rule, value),
      (error: unknown) => verdictOnError(rule, error),
    );
    try {
      await devtools?.close();
      await this.#tab.reset();
      return verdict;
    } catch (error) {
      return verdict.status === "CRASH" ? verdict : verdictOnError(rule, error);
    } finally {
      for (const doc of prepared) doc.release();
    }
  }

  #bounded<T>(work: Promise<T>): Promise<T> {
    const limitMs = this.#server.patienceMs * PATIENCES_PER_RULE;
    return within(limitMs, this.#tab.unlessBrowserExits(work), "The rule did not finish");
  }
}
