import type { ListedTool, PageAgent } from "@webmcp-reference/webmcp/page-agent";

export interface PageTool extends Pick<ListedTool, "name" | "title" | "description" | "annotations"> {
  /** As JSON text, since one schema that nests too deeply for the DevTools protocol would cost the whole list. */
  inputSchema: string;
  outputSchema: string;
}

/** `text` is null when a form navigated. */
export type Reply = { text: string | null } | { error: string };

export interface PageLink {
  list(): Promise<PageTool[]>;
  /** Resolves when the list may have changed. */
  changed(): Promise<void>;
  call(id: number, name: string, input: object, maxLength: number): Promise<Reply>;
  cancel(id: number): void;
}

/** The bridge's end in the page. It is sent as source text, so it can use nothing else from this file. */
export function createPageLink(agent: PageAgent): PageLink {
  const controllers = new Map<number, AbortController>();

  /** Frames may reuse a name, and MCP cannot. The top document's tool wins. */
  async function toolsByName(): Promise<Map<string, ListedTool>> {
    const byName = new Map<string, ListedTool>();
    for (const tool of await agent.list())
      if (tool.isOwn || !byName.has(tool.name)) byName.set(tool.name, tool);
    return byName;
  }

  /** A host that is not the browser's own may hand out a schema that has a cycle. */
  function toJson(schema: unknown): string {
    try {
      return JSON.stringify(schema);
    } catch {
      return "null";
    }
  }

  return {
    async list() {
      const tools = [...(await toolsByName()).values()];
      return tools.map(({ name, title, description, inputSchema, outputSchema, annotations }) => ({
        name,
        title,
        description,
        inputSchema: toJson(inputSchema),
        outputSchema: toJson(outputSchema),
        annotations,
      }));
    },

    changed() {
      // No event tells of a polyfill's arrival or a frame's removal, hence the time limit.
      const signal = AbortSignal.timeout(1000);
      const context: Partial<EventTarget> | undefined = Reflect.get(document, "modelContext");
      return new Promise((resolve) => {
        signal.addEventListener("abort", () => resolve());
        context?.addEventListener?.("toolchange", () => resolve(), { signal });
      });
    },

    async call(id, name, input, maxLength) {
      const controller = new AbortController();
      controllers.set(id, controller);
      try {
        const tool = (await toolsByName()).get(name);
        if (!tool) return { error: "The page withdrew the tool before it ran." };
        const text = await agent.call(tool, input, controller.signal);
        return { text: text?.slice(0, maxLength) ?? null };
      } catch (error) {
        return { error: String(error).slice(0, maxLength) };
      } finally {
        controllers.delete(id);
      }
    },

    cancel: (id) => controllers.get(id)?.abort(),
  };
}
