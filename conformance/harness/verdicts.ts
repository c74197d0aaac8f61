import type { Rule } from "./rule.ts";
import type { Session } from "./session.ts";
import type { Verdict } from "./verdict.ts";

/** The verdicts on one runtime. Sessions share them, so that a prerequisite runs once. */
export class Verdicts {
  readonly #rules: Map<string, Rule>;
  readonly #started = new Map<string, Promise<Verdict>>();

  constructor(rules: Rule[]) {
    this.#rules = new Map(rules.map((rule) => [rule.id, rule]));
  }

  /** Runs a rule once, after its prerequisites, so that it gives the same verdict alone or in any shard. */
  on(rule: Rule, session: Session): Promise<Verdict> {
    const verdict = this.#started.get(rule.id) ?? this.#reach(rule, session);
    this.#started.set(rule.id, verdict);
    return verdict;
  }

  /** Every verdict so far, prerequisites included, by id. */
  all(): Promise<[string, Verdict][]> {
    return Promise.all([...this.#started].map(async ([id, verdict]) => [id, await verdict]));
  }

  async #reach(rule: Rule, session: Session): Promise<Verdict> {
    if (rule.uses && !session.launcher.capabilities.includes(rule.uses)) {
      return { status: "SKIP", message: `This target does not offer "${rule.uses}"` };
    }
    for (const id of rule.needs) {
      const prerequisite = this.#rules.get(id);
      if (!prerequisite) return { status: "ERROR", message: `The prerequisite ${id} does not exist` };
      const { status, blocked_by = id } = await this.on(prerequisite, session);
      if (status !== "PASS")
        return { status: "PRECONDITION_FAILED", message: `Blocked by ${blocked_by}`, blocked_by };
    }
    return session.run(rule);
  }
}
