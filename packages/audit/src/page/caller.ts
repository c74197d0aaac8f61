import type { Listed } from "../site.ts";

interface Handle {
  name: string;
  title?: string;
  description: string;
  inputSchema?: unknown;
  annotations?: object | null;
  source?: Window | null;
  window?: Window;
}

interface Api {
  getTools?(): Promise<Handle[]>;
  executeTool(tool: Handle, input: object, options: { signal: AbortSignal }): Promise<string | null>;
}

export type Answer = { text: string | null } | { rejection: string } | { isMissing: true };

export interface Caller {
  list(): Promise<Listed[]>;
  call(name: string, input: object): Promise<Answer>;
  cancel(): void;
}

/** Plays the agent for this document's own tools. */
export function createCaller(): Caller {
  const original: Api | undefined = Reflect.get(document, "modelContext");
  let calls = new AbortController();

  async function find(): Promise<{ api?: Api; handles: Handle[] }> {
    // A page's own polyfill may have taken the API's place, and kept the tools to itself.
    for (const api of new Set<Api | undefined>([original, Reflect.get(document, "modelContext")])) {
      // Listing is refused where a header forbids tools, and a rule reports that.
      const all = (await api?.getTools?.().catch(() => [])) ?? [];
      const handles = all.filter((handle) => (handle.source ?? handle.window ?? window) === window);
      if (handles.length > 0) return { api, handles };
    }
    return { handles: [] };
  }

  return {
    async list() {
      return (await find()).handles.map(({ name, title, description, inputSchema, annotations }) => ({
        name,
        title: title ?? "",
        description,
        // Chromium 150 lists a schema as JSON text.
        inputSchema: typeof inputSchema === "string" ? JSON.parse(inputSchema || "null") : inputSchema,
        annotations: { ...annotations },
      }));
    },
    async call(name, input) {
      const { signal } = calls;
      const { api, handles } = await find();
      const handle = handles.find((one) => one.name === name);
      if (!api || !handle) return { isMissing: true };
      // Chromium 150 converts the input to a string and 156 serialises it.
      const either = { toString: () => JSON.stringify(input), toJSON: () => input };
      return api.executeTool(handle, either, { signal }).then(
        (text) => ({ text }),
        (error: Error) => ({ rejection: `${error.name}: ${error.message}` }),
      );
    },
    cancel() {
      calls.abort();
      calls = new AbortController();
    },
  };
}
