import { adopt } from "./adopt.ts";
import { STORAGE_KEY, storageFor, type InspectorOptions } from "./options.ts";

export type { InspectorOptions };

const OPENER_CSS = `
:host { display: contents }
button {
  position: fixed; z-index: 999; right: 0; bottom: 22%; padding: 12px 4px;
  border: 1px solid #fff; border-right: 0; border-radius: 8px 0 0 8px;
  background: #141a24; color: #fff; font: 600 14px/19px system-ui, sans-serif;
  writing-mode: vertical-rl; cursor: pointer;
}
@media (width < 600px) { button { padding: 10px 0; font-size: 12px; line-height: 15px } }
@media print { button { display: none } }`;

/** Adds the button that opens the panel. This file is all that a page loads until then. Returns its removal. */
export function mountInspector(options: InspectorOptions = {}): () => void {
  const lifetime = new AbortController();
  if (window.parent === window) addOpener(options, lifetime.signal);
  return () => lifetime.abort();
}

function addOpener(options: InspectorOptions, lifetime: AbortSignal): void {
  const host = document.createElement("webmcp-inspector-opener");
  const root = host.attachShadow({ mode: "open" });
  const button = root.appendChild(document.createElement("button"));
  button.textContent = "Inspector";
  adopt(root, OPENER_CSS);
  document.body.append(host);
  lifetime.addEventListener("abort", () => host.remove());

  let showPanel: ((takeFocus: boolean) => void) | undefined;
  const onClose = (): void => {
    button.hidden = false;
    button.focus();
  };
  const open = async (takeFocus: boolean): Promise<void> => {
    try {
      // The check lets a bundler leave the panel and its chat out of a server's build.
      const panel = typeof window === "undefined" ? undefined : await import("./panel/create.ts");
      if (!panel || lifetime.aborted) return;
      showPanel ??= panel.createPanel(options, lifetime, onClose);
      showPanel(takeFocus);
      button.hidden = true;
    } catch (cause) {
      button.textContent = "Reload for the inspector";
      console.error(cause);
    }
  };
  const reopen = (): void => {
    if (storageFor(options)?.getItem(STORAGE_KEY)) void open(false);
  };
  button.addEventListener("click", () => void open(true));
  addEventListener("pageshow", reopen, { signal: lifetime });
  reopen();
}
