import { type Catches, readCatches, writeCatches } from "../faults/catches.ts";
import { type Fault, faultyRuntime } from "../faults/fault.ts";
import { FAULTS } from "../faults/index.ts";
import { UsageError } from "../harness/errors.ts";
import { requireCheckout } from "../harness/installation.ts";
import { loadRules } from "../harness/load-rules.ts";
import type { Rule } from "../harness/rule.ts";
import { Session } from "../harness/session.ts";
import { isFailure, type Verdict } from "../harness/verdict.ts";
import { Verdicts } from "../harness/verdicts.ts";
import { launcherFor, runtimeFor } from "../targets/index.ts";
import { locate } from "../targets/locate.ts";
import { browserPath } from "./columns.ts";
import { countOf, type Options } from "./options.ts";

function selectFaults(names: string[]): Fault[] {
  const unknown = names.find((name) => !FAULTS.some((fault) => fault.name === name));
  if (unknown) throw new UsageError(`There is no fault "${unknown}". They are in conformance/faults/.`);
  return FAULTS.filter(({ name }) => names.length === 0 || names.includes(name));
}

function aimsAt({ level, covers }: Rule, { breaks }: Fault): boolean {
  return breaks === "forms" ? level === "documented" : covers.includes(breaks);
}

/** Puts rules to a runtime, and gives every verdict, those on prerequisites included. */
async function verdictsOn(
  session: Session,
  runtime: string | undefined,
  tried: Rule[],
  rules: Rule[],
): Promise<Map<string, Verdict>> {
  await session.useRuntime(runtime);
  const verdicts = new Verdicts(rules);
  for (const rule of tried) await verdicts.on(rule, session);
  return new Map(await verdicts.all());
}

export async function faults(options: Options, names: string[]): Promise<number> {
  if (options.update) requireCheckout("faults --update");
  const chosen = selectFaults(names);
  const rules = await loadRules();
  const column = locate("chromium-polyfill", options.browser && browserPath(options.browser));
  const multiplier = countOf(options, "timeout-multiplier");
  const workers = countOf(options, "workers");
  const isTried = (rule: Rule, fault: Fault): boolean =>
    rule.level !== "observed" && (options["all-rules"] ?? aimsAt(rule, fault));

  async function inSession<T>(work: (session: Session) => Promise<T>): Promise<T> {
    const session = await Session.start(launcherFor(column), multiplier);
    return work(session).finally(() => session.close());
  }

  // Exiting, unlike dying of the signal, runs the hook that ends the browsers.
  process.once("SIGINT", () => process.exit(130));
  const tried = rules.filter((rule) => chosen.some((fault) => isTried(rule, fault)));
  console.log(`Running ${tried.length} rules on the sound polyfill first`);
  const sound = await inSession(async (session) =>
    verdictsOn(session, await runtimeFor(column), tried, rules),
  );

  const catches: Catches = {};
  // One iterator, so that each worker takes the next fault when it is free.
  const queue = chosen.values();
  const work = async (session: Session): Promise<void> => {
    for (const fault of queue) {
      const aimed = rules.filter((rule) => isTried(rule, fault));
      const before = fault.mends
        ? await verdictsOn(session, await faultyRuntime({ ...fault, edits: fault.mends }), aimed, rules)
        : sound;
      // These pass without the fault, and so do their prerequisites, which can catch it too.
      const passing = aimed.filter(({ id }) => before.get(id)?.status === "PASS");
      const after = await verdictsOn(session, await faultyRuntime(fault), passing, rules);
      const catchers = [...after].filter(([, { status }]) => isFailure(status)).map(([id]) => id);
      catches[fault.name] = catchers;
      console.log(`${fault.name} (${fault.breaks}): ${catchers.join(" ") || "NOT CAUGHT"}`);
    }
  };
  await Promise.all(Array.from({ length: workers }, () => inSession(work)));

  if (options.update) {
    const known = { ...readCatches(), ...catches };
    writeCatches(Object.fromEntries(FAULTS.map(({ name }) => [name, known[name] ?? []])));
  }
  const caught = Object.values(catches).filter((catchers) => catchers.length > 0).length;
  console.log(`\n${caught} of ${chosen.length} faulty runtimes were caught`);
  return caught === chosen.length ? 0 : 1;
}
