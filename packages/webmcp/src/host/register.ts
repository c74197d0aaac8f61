import { retryInBusyFrames } from "./busy-frames";
import { sleep, whenModelContext, type Advertised, type Execute, type ModelContext } from "./model-context";

export interface RegisterOptions {
  /** Withdraws the tool. */
  signal: AbortSignal;
  /** Other origins in this tab that may see and call the tool. */
  exposedTo?: readonly string[];
  /** Takes the registration in place of the page's own API. */
  host?: ModelContext;
}

/** Names whose removal waits for a call in flight. */
export const heldNames = new Map<string, Promise<unknown>>();

/** Gives whether the tool is registered. It rejects if refused, although Chromium 150 throws and 156 rejects. */
export async function register(
  tool: { name: string; advertise: () => Advertised },
  run: (input: unknown, signal?: AbortSignal) => Promise<unknown>,
  { signal, exposedTo, host }: RegisterOptions,
): Promise<boolean> {
  await heldNames.get(tool.name);
  const context = host ?? (await whenModelContext(signal));
  if (!context || signal.aborted) return false;

  // Chromium 150, which passes no signal, also loses a result if the tool is removed before it arrives.
  let delivered: Promise<unknown> | undefined;
  const execute: Execute = (input, options) => {
    const call = run(input, options?.signal);
    if (!options?.signal) delivered = Promise.all([delivered, call]).then(() => sleep());
    return call;
  };

  const registration = new AbortController();
  signal.addEventListener("abort", () => {
    const release = (): void => {
      registration.abort();
      heldNames.delete(tool.name);
    };
    if (delivered) heldNames.set(tool.name, delivered.then(release));
    else release();
  });

  const options = { signal: registration.signal, exposedTo };
  await retryInBusyFrames(() => context.registerTool({ ...tool.advertise(), execute }, options));
  return !signal.aborted;
}
