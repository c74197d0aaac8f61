import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { Host } from "../browser/launch.ts";
import { grouped } from "../grouped.ts";
import { identityOf, type Step, type Tool } from "../site.ts";
import { givesApproval, isConsequential } from "../text/intent.ts";
import { type Attempt, gotThrough, hasSucceeded, type Probe } from "./attempt.ts";
import { withBench, type Workshop } from "./bench.ts";
import { KnownValues } from "./known-values.ts";
import { objectionTo } from "./permission.ts";
import { firstCall, inputsFor, probeTool } from "./probe-tool.ts";
import { survey } from "./survey.ts";
import { hearWitnesses } from "./witness.ts";

/** Most of a probe is waiting, so many run at once. */
const TABS = 16;
/** The longest chain of calls that is followed to tools which the page offers only afterwards. */
const MAX_STEPS = 4;

export interface Probing {
  /** Those given, and those that calls brought to light. */
  tools: Tool[];
  probes: Probe[];
  /** Why a tool was not called, by its identity. */
  objections: Map<string, string>;
}

export async function probeSite(host: Host, found: Tool[]): Promise<Probing> {
  const { settings } = host;
  const workshop: Workshop = { ...host, loading: pLimit(Math.min(availableParallelism(), 4)) };
  const inTurn = pLimit(TABS);
  const known = new KnownValues();
  const tools = new Map<string, Tool>();
  const probes = new Map<string, Probe>();
  const viewers: Tool[] = [];
  const objections = new Map<string, string>();

  function admit(tool: Tool): boolean {
    const identity = identityOf(tool);
    if (tools.has(identity)) return false;
    const isPastLimit = tools.size - objections.size >= settings.maxTools;
    const objection =
      objectionTo(tool, settings) ??
      (isPastLimit ? `it is past --max-tools ${settings.maxTools}` : undefined);
    tools.set(identity, tool);
    if (objection) objections.set(identity, objection);
    return !objection;
  }

  /** Gives the tools that the page offered after the first call. */
  function probe(tool: Tool, isSecondTurn = false): Promise<Tool[]> {
    return withBench(workshop, async (bench) => {
      const source = { tool, known, seed: settings.seed };
      const good = await firstCall(bench, source, tool, inputsFor(source, workshop));
      if (isSecondTurn && !(good && gotThrough(good))) return [];
      if (!good || good.ending === "missing") {
        objections.set(
          identityOf(tool),
          good ? "its page did not offer it again" : "its input must give approval",
        );
        return [];
      }
      const leadsOn = (hasSucceeded(good) || good.ending === "navigated") && tool.via.length < MAX_STEPS;
      const offered = leadsOn
        ? await bench.offered(tool.page, [...tool.via, { tool, input: good.input }])
        : [];
      probes.set(
        identityOf(tool),
        await probeTool(bench, workshop.settings, { source, tool, good, viewers }),
      );
      return offered.filter(({ origin }) => origin === tool.origin);
    });
  }

  async function probeAll(wave: Tool[]): Promise<void> {
    if (wave.length === 0) return;
    const offered = await inTurn.map(wave, (tool) => probe(tool));
    for (const { tool, good } of wave.flatMap((one) => probes.get(identityOf(one)) ?? [])) {
      if (hasSucceeded(good)) known.learn(good.reply?.data, tool.name);
    }
    await probeAll(offered.flat().filter(admit));
  }

  const done = (): Probe[] => [...tools.keys()].flatMap((identity) => probes.get(identity) ?? []);
  const stepsTried = new Map<string, number>();

  /** An order needs a cart and then an address, so a tool that refused gets another turn whenever more can precede it. */
  async function retryRefused(): Promise<void> {
    const turns = done()
      .filter(({ tool, good }) => mayNeedPreparing(tool) && hasRefused(good))
      .flatMap(({ tool }) => {
        const steps = preparations(tool, done());
        if (steps.length <= (stepsTried.get(identityOf(tool)) ?? 0)) return [];
        stepsTried.set(identityOf(tool), steps.length);
        return { ...tool, via: [...tool.via, ...steps] };
      });
    if (turns.length === 0) return;
    await inTurn.map(turns, (tool) => probe(tool, true));
    await retryRefused();
  }

  const first = found.filter(admit);
  const readers = first.filter(({ annotations, frame }) => annotations.readOnlyHint && !frame);
  for (const group of grouped(readers, ({ page }) => page))
    viewers.push(...(await survey(workshop, group, known)));
  await probeAll(first);

  await retryRefused();
  for (const group of grouped(done(), ({ tool }) => tool.page)) await hearWitnesses(workshop, group);
  return { tools: [...tools.values()], probes: done(), objections };
}

const hasRefused = (attempt: Attempt): boolean =>
  !gotThrough(attempt) && /answered|threw/.test(attempt.ending);

const prepares = ({ name }: Tool): boolean => /(^|[\W_])(add|set|create|select|start|begin)/i.test(name);

const mayNeedPreparing = (tool: Tool): boolean =>
  (!tool.annotations.readOnlyHint || prepares(tool)) && !givesApproval(tool);

/** The calls on a tool's page that added, set or started something, each after those that it needed. */
function preparations({ page, via }: Tool, probes: Probe[]): Step[] {
  return probes
    .filter(({ tool, good }) => tool.page === page && hasSucceeded(good) && prepares(tool))
    .toSorted((one, other) => one.tool.via.length - other.tool.via.length)
    .filter(({ tool }) => !isConsequential(tool) && !via.some((step) => step.tool.name === tool.name))
    .slice(0, MAX_STEPS)
    .map(({ tool, good }) => ({ tool, input: good.input }));
}
