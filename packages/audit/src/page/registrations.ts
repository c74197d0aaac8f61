import type { Registration } from "../site.ts";
import type { Tell } from "./spy.ts";

type Execute = (this: unknown, ...args: unknown[]) => unknown;
type Definition = Record<string, unknown>;

/** Notes what `getTools` leaves out: refused registrations, unknown members, and how each `execute` ended. */
export function watchRegistrations(tell: Tell, polyfillName: string): Registration[] {
  const registrations: Registration[] = [];
  const context: object | undefined = Reflect.get(document, "modelContext");
  const prototype = context && Object.getPrototypeOf(context);
  if (!prototype?.registerTool) return registrations;

  const copy = <Value>(value: Value): Value | undefined => {
    try {
      return JSON.parse(JSON.stringify(value));
    } catch {
      return undefined;
    }
  };
  const describe = (error: unknown): string =>
    Object(error).message === undefined ? String(error) : `${Object(error).name}: ${Object(error).message}`;

  const watched = (tool: Definition, execute: Execute): Execute =>
    async function (...args) {
      const name = String(tool.name);
      tell({ kind: "started", name, hasSignal: Object(args[1]).signal !== undefined });
      try {
        const value = await execute.apply(this, args);
        const json = JSON.stringify(copy(value))?.slice(0, 2000);
        tell({
          kind: "returned",
          name,
          json,
          value: json ? "json" : value === undefined ? "nothing" : "other",
        });
        return value;
      } catch (error) {
        tell({ kind: "threw", name, error: describe(error) });
        throw error;
      }
    };

  function note(tool: Definition, options: Definition | undefined): Registration {
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const registration = {
      name: String(tool.name),
      members: Object.keys(tool).filter((member) => tool[member] !== undefined),
      annotations: Object(copy(tool.annotations)),
      outputSchema: copy(tool.outputSchema),
      exposedTo: [options?.exposedTo ?? []].flat().map(String),
      afterLoad: navigation?.loadEventEnd ? Math.round(performance.now() - navigation.loadEventEnd) : 0,
    };
    registrations.push(registration);
    return registration;
  }

  prototype.registerTool = new Proxy(prototype.registerTool, {
    apply(registerTool, receiver, [given, options]) {
      // A polyfill registers forms through this method too, and those are not the page's registrations.
      const caller = new Error().stack?.split("\n")[2];
      if (caller?.includes(polyfillName)) return Reflect.apply(registerTool, receiver, [given, options]);
      const tool: Definition = Object(given);
      const registration = note(tool, options);
      const refused = (error: unknown): never => {
        // A page that withdraws a tool at once, as React's StrictMode does, has made no mistake.
        if (!options?.signal?.aborted) registration.rejection = describe(error);
        throw error;
      };
      const { execute } = tool;
      const passed =
        typeof execute === "function"
          ? new Proxy(
              {},
              { get: (_empty, key) => (key === "execute" ? watched(tool, execute as Execute) : given[key]) },
            )
          : given;
      try {
        // Chromium 150 throws, and gives no promise.
        return (Reflect.apply(registerTool, receiver, [passed, options]) as Promise<void> | undefined)?.catch(
          refused,
        );
      } catch (error) {
        return refused(error);
      }
    },
  });
  return registrations;
}
