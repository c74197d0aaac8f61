import type { Settings } from "../options.ts";
import { parametersOf } from "../schema/walk.ts";
import type { Tool } from "../site.ts";
import { acceptanceOf } from "./acceptance.ts";
import { type Attempt, durationOf, gotThrough, hasSucceeded, type Probe } from "./attempt.ts";
import { backgroundOf } from "./background.ts";
import { badInputs } from "./bad-inputs.ts";
import type { Bench, Workshop } from "./bench.ts";
import { goodInputs, type Source, withNamed } from "./good-input.ts";
import { otherChoices, oversizeInput, plantedInputs, unknownInput } from "./planted-inputs.ts";
import { isCertain, writesOf } from "./writes.ts";

const LINGER_MS = 200;
/** A quicker call is over before anyone could cancel it. */
const CANCELLABLE_MS = 450;
const MAX_FAULTS = 24;
/** A tool may name the arguments that it lacks one at a time. */
const MAX_AMENDMENTS = 3;

interface Subject {
  tool: Tool;
  source: Source;
  good: Attempt;
  /** Read-only tools that need no input. One of them may be what shows this tool's text. */
  viewers: Tool[];
}

const isFatal = ({ ending }: Attempt): boolean => /hung|crashed|missing/.test(ending);

/** Tries inputs until one gets past the tool's checks. Failing that, gives the first attempt. */
export async function firstCall(
  bench: Bench,
  source: Source,
  tool: Tool,
  inputs: object[],
): Promise<Attempt | undefined> {
  let first: Attempt | undefined;
  for (const input of inputs) {
    let attempt = await bench.call(tool, { input, linger: LINGER_MS });
    for (let round = 0; round < MAX_AMENDMENTS && !gotThrough(attempt); round++) {
      const amended = withNamed(source, attempt.input, attempt.error ?? attempt.reply?.message ?? "");
      if (!amended) break;
      attempt = await bench.call(tool, { input: amended, linger: LINGER_MS });
    }
    if (gotThrough(attempt) || isFatal(attempt) || writesOf(tool, attempt).some(isCertain)) return attempt;
    first ??= attempt;
  }
  return first;
}

export const inputsFor = (source: Source, { settings }: Workshop): object[] => {
  const { name } = source.tool;
  return Object.hasOwn(settings.inputs, name) ? [settings.inputs[name] ?? {}] : goodInputs(source);
};

/** The calls that follow the first, the most telling first. It pauses after each, so that the caller can stop it. */
async function* trials(bench: Bench, { source, viewers }: Subject, probe: Probe): AsyncGenerator<Attempt> {
  const { tool, good } = probe;
  const { input } = good;
  const duration = durationOf(good);

  if (good.question ? !good.question.isNative : hasSucceeded(good) && duration > CANCELLABLE_MS) {
    const plan = good.question
      ? { cancel: "question" as const }
      : { cancel: 0, linger: duration + LINGER_MS };
    yield (probe.cancelled = await bench.call(tool, { input, ...plan }));
  }
  for (const planted of plantedInputs(source, input)) {
    const attempt = await bench.call(tool, { input: planted.input, linger: LINGER_MS });
    probe.planted.push({ ...planted, attempt });
    yield attempt;
  }
  const hasStoredText =
    !tool.annotations.readOnlyHint && probe.planted.some(({ attempt }) => hasSucceeded(attempt));
  const showing = viewers.filter(
    ({ page, name }) => page === tool.page && /show|view|list|render|display/i.test(name),
  );
  for (const viewer of hasStoredText ? showing.slice(0, 3) : [])
    await bench.call(viewer, { input: {}, timeout: 1500 });
  // The browser checks a form's input before the page sees it.
  if (tool.form) return;

  for (const fault of badInputs(source, input).slice(0, MAX_FAULTS)) {
    const attempt = await bench.call(tool, { input: fault.input });
    const needsComparing = fault.forgiven && acceptanceOf(attempt, good) === "accepted";
    const compare = (): Promise<Attempt> => bench.call(tool, { input: fault.forgiven ?? {} });
    const forgiven = needsComparing ? [await compare(), await compare()] : [];
    probe.trials.push({ fault, attempt, forgiven });
    yield attempt;
  }
  if (!hasSucceeded(good)) return;

  const unknown = unknownInput(source, input);
  if (unknown) {
    probe.unknown = { ...unknown, attempt: await bench.call(tool, { input: unknown.input }) };
    yield probe.unknown.attempt;
  }
  const oversize = oversizeInput(source, input);
  if (oversize) {
    probe.oversize = { ...oversize, attempt: await bench.call(tool, { input: oversize.input }) };
    yield probe.oversize.attempt;
  }
  const name = parametersOf(tool.inputSchema)[0]?.name;
  if (name)
    yield (probe.misspelt = await bench.call(tool, { input: { ...input, [`${name}_misspelt`]: "x" } }));
  for (let round = 0; round < 3 && tool.annotations.readOnlyHint; round++) {
    const attempt = await bench.call(tool, { input, linger: LINGER_MS / 4 });
    probe.repeats.push(attempt);
    yield attempt;
    if (attempt.reply?.text === good.reply?.text) break;
  }
  for (const choice of tool.annotations.readOnlyHint ? otherChoices(source, input) : []) {
    const attempt = await bench.call(tool, { input: choice, linger: LINGER_MS / 4 });
    probe.choices.push(attempt);
    yield attempt;
  }
  if (good.happenings.some((one) => one.kind === "request" && /fetch|xhr/.test(one.type))) {
    yield (probe.serverDown = await bench.call(tool, {
      input,
      isServerDown: true,
      timeout: duration + 3000,
    }));
  }
}

/** Puts a tool through its trials. They stop at a hang or a crash, and once the tool has had its share of time. */
export async function probeTool(bench: Bench, settings: Settings, subject: Subject): Promise<Probe> {
  const { tool, good } = subject;
  const probe: Probe = {
    tool,
    good,
    repeats: [],
    choices: [],
    planted: [],
    markup: [],
    trials: [],
    background: [],
  };
  if (isFatal(good)) return probe;
  probe.background = await backgroundOf(bench, tool, good);

  const end = performance.now() + settings.timeout * 0.8;
  const breaksPromise = (attempt: Attempt): boolean =>
    !settings.allowWrites && writesOf(tool, attempt, probe.background).some(isCertain);
  if (breaksPromise(good)) return probe;
  for await (const attempt of trials(bench, subject, probe)) {
    probe.isCutShort = performance.now() > end && !isFatal(attempt);
    if (isFatal(attempt) || breaksPromise(attempt) || probe.isCutShort) break;
  }
  return { ...probe, markup: bench.markup() };
}
