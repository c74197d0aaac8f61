import { page } from "../../harness/page/page.ts";
import { compile, encode } from "../../harness/page/protocol.ts";
import type { Answer } from "./stage.ts";

/** Tells each window that might be running the steps. */
function announce(id: string): void {
  for (let view: Window = window; view !== view.parent; view = view.parent) {
    view.parent.postMessage({ loaded: id }, "*");
  }
  top?.opener?.postMessage({ loaded: id }, "*");
}

async function answerTo(source: string, argument?: unknown): Promise<Answer> {
  try {
    return { value: encode(await compile(source)(page, argument)) };
  } catch (error) {
    return { error: String(error) };
  }
}

/** The page in between, while another is in BFCache. */
async function goBackAfter(source: string, id: string): Promise<void> {
  if (source) localStorage.setItem(id, JSON.stringify(await answerTo(source)));
  history.back();
}

/** Makes this document run the functions that are posted to it. */
export function serve(givenId: string | undefined): void {
  const query = new URLSearchParams(location.search);
  const id = givenId || (query.get("id") ?? "");
  const away = query.get("away");
  if (!givenId && location.hash) document.write(`<body>${decodeURIComponent(location.hash.slice(1))}`);
  addEventListener("message", async ({ data, ports: [port] }) => {
    if (data?.id !== id || !port) return;
    port.postMessage(await answerTo(data.source, JSON.parse(data.argument)[0] ?? undefined));
  });
  addEventListener("pageshow", () => (away === null ? announce(id) : setTimeout(goBackAfter, 0, away, id)));
  if (document.readyState === "complete") announce(id);
}

Reflect.set(window, "conformancePage", page);

if (document.currentScript?.dataset.id !== undefined) serve(document.currentScript.dataset.id);
