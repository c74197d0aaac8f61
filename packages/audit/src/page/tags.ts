import type { Tell } from "./spy.ts";

/** Tags that no site uses. A probe sends them as text, and each tells if it ever becomes an element. */
export const PROBE_TAGS: string[] = Array.from({ length: 6 }, (_unused, index) => `wm-x${index}`);

export function watchTags(tell: Tell, tags: string[]): void {
  // A sandboxed frame is a safe place for markup.
  if (window.origin === "null") return;
  for (const tag of tags) {
    const Probe = class extends HTMLElement {
      connectedCallback(): void {
        tell({ kind: "markup", tag });
      }
    };
    customElements.define(tag, Probe);
  }
}
