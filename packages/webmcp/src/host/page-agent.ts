/** As `getTools` gives it. Chromium 150 has the schema as JSON text, and up to 156 `window` stands for `source`. */
interface BrowserTool {
  name: string;
  title?: string;
  description: string;
  origin: string;
  inputSchema?: object | string | null;
  outputSchema?: object | null;
  annotations?: Record<string, boolean | undefined> | null;
  source?: Window | null;
  window?: Window;
}

interface CallersApi {
  getTools?(options: { fromOrigins?: string[] }): Promise<BrowserTool[]>;
  executeTool?(tool: BrowserTool, input: object, options: { signal?: AbortSignal }): Promise<string | null>;
}

export interface ListedTool {
  name: string;
  title: string;
  description: string;
  origin: string;
  inputSchema: object | null;
  outputSchema: object | null;
  annotations: Record<string, boolean | undefined>;
  /** Whether this document registered it, rather than another frame. */
  isOwn: boolean;
  /** The browser's own object, which `call` hands back to it. It cannot leave the page. */
  handle: BrowserTool;
}

export interface PageAgent {
  list(fromOrigins?: string[]): Promise<ListedTool[]>;
  /** Gives the result as the browser wrote it, or null when a form navigated. */
  call(tool: ListedTool, input: object, signal?: AbortSignal): Promise<string | null>;
}

/**
 * Plays the agent in every dialect. A program outside the page sends this function in as source text, so
 * it may use nothing around it. It goes through the page's API, as DevTools cannot see a polyfill's tools.
 */
export function createPageAgent(): PageAgent {
  // Read each time: a polyfill may arrive long after the page.
  const api = (): CallersApi | undefined =>
    Reflect.get(document, "modelContext") ?? Reflect.get(navigator, "modelContext");

  // The browser's own null can lose a race with the next page, and then never arrives.
  const formNavigates = (name: string, signal: AbortSignal): Promise<null> =>
    new Promise((resolve) => {
      const navigation: EventTarget | undefined = Reflect.get(window, "navigation");
      const onNavigate = (event: Event): void => {
        const source: Element | null | undefined = Reflect.get(event, "sourceElement");
        const isButton = source instanceof HTMLButtonElement || source instanceof HTMLInputElement;
        if ((isButton ? source.form : source)?.getAttribute("toolname") === name) resolve(null);
      };
      navigation?.addEventListener("navigate", onNavigate, { signal });
    });

  return {
    async list(fromOrigins) {
      return ((await api()?.getTools?.({ fromOrigins })) ?? []).map((handle) => ({
        name: handle.name,
        title: handle.title ?? "",
        description: handle.description,
        origin: handle.origin,
        inputSchema:
          typeof handle.inputSchema === "string"
            ? JSON.parse(handle.inputSchema)
            : (handle.inputSchema ?? null),
        outputSchema: handle.outputSchema ?? null,
        annotations: handle.annotations ?? {},
        isOwn: (handle.source ?? handle.window) === window,
        handle,
      }));
    },

    async call(tool, input, signal) {
      const context = api();
      if (!context?.executeTool) throw new Error("This page has no way to call a tool.");
      // Chromium 150 converts the input to a string and 156 serialises it, so one object serves both.
      const either = { toString: () => JSON.stringify(input), toJSON: () => input };
      const watch = new AbortController();
      const navigated = formNavigates(tool.name, watch.signal);
      return Promise.race([context.executeTool(tool.handle, either, { signal }), navigated]).finally(() =>
        watch.abort(),
      );
    },
  };
}
