import { onTestFinished } from "vitest";
import { type BareTool, type CallOptions, callTool } from "./call-tool.ts";

export interface StubbedModelContext {
  names(): string[];
  call<Result = Record<string, unknown>>(
    name: string,
    input?: object,
    options?: CallOptions,
  ): Promise<Result>;
}

/** Gives `document` a `modelContext` until the test ends, for code that registers its own tools. It adds a `document` if need be. */
export function stubModelContext(): StubbedModelContext {
  const tools = new Map<string, BareTool>();
  const modelContext = Object.assign(new EventTarget(), {
    async registerTool(
      tool: BareTool & { description?: string },
      { signal }: { signal?: AbortSignal } = {},
    ): Promise<void> {
      const { name, description } = tool;
      if (tools.has(name) || !/^[\w.-]{1,128}$/.test(name) || !description) {
        throw new DOMException(
          `"${name}" is taken or not valid, or has no description.`,
          "InvalidStateError",
        );
      }
      signal?.throwIfAborted();
      tools.set(name, tool);
      signal?.addEventListener("abort", () => tools.delete(name));
    },
  });

  const [owner, key, value] =
    "document" in globalThis
      ? [document, "modelContext", modelContext]
      : [globalThis, "document", { modelContext }];
  Object.defineProperty(owner, key, { value, configurable: true });
  onTestFinished(() => void Reflect.deleteProperty(owner, key));

  return {
    names: () => [...tools.keys()].toSorted(),
    async call(name, input, options) {
      const tool = tools.get(name);
      if (!tool)
        throw new Error(`${name} is not registered. These are: ${[...tools.keys()].join(", ") || "none"}.`);
      return callTool(tool, input, options);
    },
  };
}
