// One job in each library: check a title and a count, put them on the page, and say them back.
import { useWebMCP as useMcpB } from "@mcp-b/react-webmcp";
import { defineTool, ok, text, useTool, wholeNumber, type Call } from "@webmcp-reference/webmcp";
import { modelContext } from "@webmcp-reference/webmcp/dialect";
import { useEffect, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { useWebMCP as useWebMcpTool } from "use-webmcp-tool";
import { useWebMCP as useUsewebmcp } from "usewebmcp";
import * as z from "zod/mini";

interface Item {
  title: string;
  count: number;
}
type SetItem = (item: Item) => void;

const ours = defineTool({
  name: "ours",
  description: "Shows an item.",
  input: z.object({
    title: text({ max: 80, description: "The title" }),
    count: wholeNumber({ min: 1, max: 10_000, description: "How many" }),
  }),
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false },
  execute(item, { context: setItem }: Call<SetItem>) {
    setItem(item);
    return ok({ item });
  },
});

function isItem(input: unknown): input is Item {
  const { title, count }: Partial<Item> = Object(input);
  const isCount = typeof count === "number" && Number.isInteger(count) && count >= 1 && count <= 10_000;
  return typeof title === "string" && title.length <= 80 && isCount;
}

const { description, annotations } = ours.advertise();
const inputSchema = { ...ours.advertise().inputSchema, type: "object" } as const;

/** The others neither check input nor wait for React, so this tool does both by hand. */
const byHand = (name: string, setItem: SetItem) => ({
  name,
  description,
  inputSchema,
  annotations,
  async execute(input: unknown): Promise<object> {
    if (!isItem(input)) return { ok: false };
    flushSync(() => setItem(input));
    return { ok: true, item: input };
  },
});

function useRaw(setItem: SetItem): void {
  useEffect(() => {
    const lifetime = new AbortController();
    void modelContext()?.registerTool(byHand("raw", setItem), { signal: lifetime.signal });
    return () => lifetime.abort();
  }, [setItem]);
}

function mount(name: string, useOffer: (setItem: SetItem) => unknown): void {
  function Page(): ReactNode {
    const [item, setItem] = useState<Item>();
    useOffer(setItem);
    return <output id={name}>{item?.count}</output>;
  }
  createRoot(document.body.appendChild(document.createElement("div"))).render(<Page />);
}

mount("raw", useRaw);
mount("ours", function useOffer(setItem) {
  useTool(ours, { context: setItem });
});
mount("usewebmcp", function useOffer(setItem) {
  useUsewebmcp(byHand("usewebmcp", setItem));
});
mount("react-webmcp", function useOffer(setItem) {
  useMcpB(byHand("react-webmcp", setItem));
});
mount("use-webmcp-tool", function useOffer(setItem) {
  useWebMcpTool(byHand("use-webmcp-tool", setItem));
});
