import type { LostTool } from "../site.ts";

/** Notes which removed parts of the API the page looks for. They stay missing, so feature tests are not misled. */
export function watchDeadNames(): Set<string> {
  const seen = new Set<string>();
  const watch = (instance: object | undefined, label: string, names: string[]): void => {
    if (!instance) return;
    const prototype = Object.getPrototypeOf(instance);
    const note = (key: string | symbol): unknown =>
      names.includes(String(key)) && seen.add(`${label}.${String(key)}`);
    const lookout = new Proxy(Object.create(Object.getPrototypeOf(prototype)), {
      get: (target, key, receiver) => (note(key), Reflect.get(target, key, receiver)),
      has: (target, key) => (note(key), Reflect.has(target, key)),
    });
    Object.setPrototypeOf(prototype, lookout);
  };
  watch(navigator, "navigator", ["modelContext"]);
  watch(Reflect.get(document, "modelContext"), "modelContext", [
    "provideContext",
    "clearContext",
    "unregisterTool",
  ]);
  return seen;
}

/** Stands in for the removed API, to learn which tools the page would hand to it. */
export function offerDeadNames(): LostTool[] {
  const offered: LostTool[] = [];
  const take = (through: string, tools: unknown[] = []): void => {
    for (const tool of tools) offered.push({ name: String(Object(tool).name), through });
  };
  const removed = (owner: string): object => ({
    provideContext: (given?: { tools?: unknown[] }) => take(`${owner}.provideContext`, given?.tools),
    clearContext() {},
    unregisterTool() {},
  });
  Object.assign(Object(Reflect.get(document, "modelContext")), removed("document.modelContext"));
  const value = Object.assign(new EventTarget(), removed("navigator.modelContext"), {
    registerTool: async (tool: unknown) => take("navigator.modelContext.registerTool", [tool]),
  });
  Object.defineProperty(navigator, "modelContext", { value, configurable: true, writable: true });
  return offered;
}
