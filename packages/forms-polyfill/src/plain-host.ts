// For a host that knows only script tools. Its agent gets what `execute` returns and nothing else, so a failure is a result.
import { holdEarlyActivation, runCall } from "./activation.ts";
import type { Host } from "./host.ts";
import { readNextPage } from "./next-page.ts";
import type { Outcome } from "./outcome.ts";
import { type Offer, formNamed } from "./registry.ts";

export function offerToPlainHost(host: Host): Offer {
  const ownNames = new Set<string>();
  holdEarlyActivation(host);
  // A polyfill that runs forms itself may assign this on an event, which a getter alone would refuse.
  Object.defineProperty(SubmitEvent.prototype, "agentInvoked", {
    set(this: SubmitEvent, value: unknown) {
      Object.defineProperty(this, "agentInvoked", { value });
    },
  });

  /** At the window if the host has no events, as in Chromium 150. */
  function fire(type: string, toolName: string): void {
    (host.dispatchEvent ? host : window).dispatchEvent?.(Object.assign(new Event(type), { toolName }));
  }

  async function run(name: string, input: object, signal: AbortSignal): Promise<Outcome> {
    // By name, since a host that cannot withdraw a tool still has the one that an earlier form gave it.
    const form = formNamed(name);
    if (!form) return { error: "The form has left the page.", code: "not_found" };
    signal.throwIfAborted();
    const onAbort = (): void => fire("toolcancel", name);
    signal.addEventListener("abort", onAbort);
    const outcome = await runCall(form, input, signal, () => fire("toolactivated", name), readNextPage);
    signal.removeEventListener("abort", onAbort);
    return outcome;
  }

  return async (tool, signal) => {
    const { name } = tool;
    const wasOurs = ownNames.has(name);
    // Some polyfills list forms without marking `SubmitEvent`.
    const listed = wasOurs ? [] : ((await host.getTools?.()) ?? []);
    if (signal.aborted || listed.some((other) => other.name === name)) return;

    const execute = async (input: unknown, options?: { signal?: AbortSignal }): Promise<unknown> => {
      // Models send null for an argument that they mean to omit.
      const given = Object.entries(input ?? {}).filter(([, value]) => value !== null);
      const outcome = await run(
        name,
        Object.fromEntries(given),
        options?.signal ?? new AbortController().signal,
      );
      if ("error" in outcome) return { ok: false, isError: true, ...outcome };
      return outcome.text === undefined ? { ok: true, note: "The form was submitted." } : outcome.value;
    };
    try {
      await host.registerTool({ ...tool, execute }, { signal });
    } catch (error) {
      // A host that kept our earlier tool refuses the name, and that tool now reaches this form.
      if (!wasOurs) throw error;
    }
    ownNames.add(name);
    // A host that also obeys the signal may object that the tool is gone.
    const unregister = async (): Promise<unknown> => host.unregisterTool?.(name);
    signal.addEventListener("abort", () => void Promise.allSettled([unregister()]));
  };
}
