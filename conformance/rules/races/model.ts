// A small model of the draft's tool map, and the same steps played against a real document.
import * as fc from "fast-check";
import type { Doc } from "../../harness/doc.ts";

/** `abort` and `execute` pick among the earlier registrations and handles, counting round. */
export type Step =
  | { kind: "register"; name: string }
  | { kind: "abort"; pick: number }
  | { kind: "list" }
  | { kind: "execute"; pick: number };

export interface Variant {
  /** Keeps handles from earlier listings, which may have gone stale. */
  staleHandles: boolean;
  /** Waits for each registration before the next step. Otherwise changes pile up in one tick. */
  awaitsChanges: boolean;
}

const SEED = 20_261_124;

const pick = fc.nat(7);
const stepArbitrary = fc.oneof<fc.Arbitrary<Step>[]>(
  fc.record({ kind: fc.constant("register"), name: fc.constantFrom("a", "b") }),
  fc.record({ kind: fc.constant("abort"), pick }),
  fc.constant({ kind: "list" }),
  fc.record({ kind: fc.constant("execute"), pick }),
);

export const sequences = fc.array(stepArbitrary, { minLength: 1, maxLength: 30, size: "max" });

/** Drawn once and kept as text, so that an exported test carries them and needs no generator. */
const SAMPLES = (await fc.sample(sequences, { seed: SEED, numRuns: 30 })).map((steps) =>
  steps.map((step) => Object.values(step).join(" ")).join(", "),
);

function stepsIn(sample: string): Step[] {
  return sample.split(", ").map((text) => {
    const [kind, value = ""] = text.split(" ");
    if (kind === "register") return { kind, name: value };
    return kind === "abort" || kind === "execute" ? { kind, pick: Number(value) } : { kind: "list" };
  });
}

/** What each listing and call must give. A registration is known by its position among the attempts. */
export function predict(steps: Step[], { staleHandles }: Variant): unknown[] {
  const live = new Map<number, string>();
  const trace: unknown[] = [];
  let attempts = 0;
  let handles: number[] = [];
  for (const step of steps) {
    if (step.kind === "register") {
      if (![...live.values()].includes(step.name)) live.set(attempts, step.name);
      attempts++;
    } else if (step.kind === "abort") {
      live.delete(step.pick % attempts);
      if (!staleHandles) handles = [];
    } else if (step.kind === "list") {
      const listed = [...live].sort(([, left], [, right]) => (left < right ? -1 : 1)).map(([id]) => id);
      handles = [...handles, ...listed];
      trace.push(listed);
    } else {
      const id = handles[step.pick % handles.length];
      if (id !== undefined) trace.push(live.has(id) ? { id } : "rejected");
    }
  }
  return trace;
}

function play(top: Doc, steps: Step[], variant: Variant): Promise<unknown[]> {
  return top.run(
    async (page, { steps, staleHandles, awaitsChanges }) => {
      const controllers: AbortController[] = [];
      const registrations: Promise<unknown>[] = [];
      const trace: unknown[] = [];
      let handles: WebMCP.Tool[] = [];
      for (const step of steps) {
        if (step.kind === "register") {
          const controller = new AbortController();
          const id = controllers.push(controller) - 1;
          registrations.push(
            page.fate(
              page.register(step.name, {
                description: String(id),
                execute: () => ({ id }),
                signal: controller.signal,
              }),
            ),
          );
          if (awaitsChanges) await registrations.at(-1);
        } else if (step.kind === "abort") {
          controllers[step.pick % controllers.length]?.abort();
          if (!staleHandles) handles = [];
        } else if (step.kind === "list") {
          await Promise.all(registrations);
          // Order is the business of other rules.
          const listed = (await page.context.getTools()).sort((left, right) =>
            left.name < right.name ? -1 : 1,
          );
          handles = [...handles, ...listed];
          trace.push(listed.map((tool) => Number(tool.description)));
        } else {
          const handle = handles[step.pick % handles.length];
          if (handle)
            trace.push(
              await page.call(handle).then(
                (text) => JSON.parse(String(text)),
                () => "rejected",
              ),
            );
        }
      }
      for (const controller of controllers) controller.abort();
      await Promise.all(registrations);
      return trace;
    },
    { steps, ...variant },
  );
}

/** Drops every step that a failure survives. */
export async function withoutNeedlessSteps(
  steps: Step[],
  holds: (steps: Step[]) => Promise<boolean>,
): Promise<Step[]> {
  for (const index of steps.keys()) {
    const shorter = steps.toSpliced(index, 1);
    if (!(await holds(shorter))) return withoutNeedlessSteps(shorter, holds);
  }
  return steps;
}

/** Null if every seeded sequence matches the model; otherwise a minimal one that does not. */
export async function counterexample(top: Doc, variant: Variant): Promise<unknown> {
  const holds = async (steps: Step[]): Promise<boolean> =>
    JSON.stringify(await play(top, steps, variant)) === JSON.stringify(predict(steps, variant));
  for (const sample of SAMPLES.map(stepsIn)) {
    if (await holds(sample)) continue;
    const steps = await withoutNeedlessSteps(sample, holds);
    return { steps, model: predict(steps, variant), runtime: await play(top, steps, variant) };
  }
  return null;
}
