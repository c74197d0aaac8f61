import { whenModelContext } from "./model-context";

/**
 * Listens to the API, whenever that arrives, and resolves once it does listen.
 * Chromium 150 fires `toolactivated` and `toolcancel` on the window instead.
 */
export async function onToolEvents(
  types: ("toolchange" | "toolactivated" | "toolcancel")[],
  listener: (event: Event) => void,
  signal: AbortSignal,
): Promise<void> {
  const context = await whenModelContext(signal);
  for (const type of types) {
    for (const target of [window, context]) target?.addEventListener?.(type, listener, { signal });
  }
}
