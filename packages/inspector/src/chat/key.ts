// A page load wipes memory, so the key crosses it as two shares, each of which alone is random noise: a pad in
// `window.name`, and the key XOR that pad in the saved place. The second exists only during the navigation.
import type { ChatStore } from "./store.ts";

const HAND_OVER_WITHIN_MS = 30_000;
const PAD_IN_NAME = /#webmcp-pad:([\w-]+):([\d,]+)$/;

const xor = (bytes: readonly number[], pad: readonly number[]): number[] =>
  bytes.map((byte, index) => byte ^ (pad[index] ?? 0));

function readPad(): { padId: string; pad: number[] } | undefined {
  const [, padId, written] = PAD_IN_NAME.exec(window.name) ?? [];
  return padId && written ? { padId, pad: written.split(",").map(Number) } : undefined;
}

/** Leaves the site's own name for the window in front. */
function writePad(length: number): void {
  const pad = Array.from({ length }, () => crypto.getRandomValues(new Uint8Array(1))[0]);
  const mark = length > 0 ? `#webmcp-pad:${crypto.randomUUID()}:${pad.join()}` : "";
  window.name = window.name.replace(PAD_IN_NAME, "") + mark;
}

/** Holds the key in memory, for as long as the chat's state names it. */
export class KeyHolder {
  readonly #store: ChatStore;
  #held: { id: string; bytes: number[] } | undefined;

  constructor(store: ChatStore, lifetime: AbortSignal) {
    this.#store = store;
    store.model.addEventListener("change", () => {
      if (this.#held && this.#held.id !== store.chat.keyId) this.#hold(undefined, []);
      else if (this.#held && !store.model.state.isOpen) this.set("");
    });
    // Only pageswap tells a load of this site's next page from a closed tab or another site.
    const onLeave = (event: Event): void => {
      if (Reflect.get(event, "activation") !== null) this.#share();
    };
    addEventListener("onpageswap" in window ? "pageswap" : "pagehide", onLeave, { signal: lifetime });
  }

  get key(): string {
    return new TextDecoder().decode(Uint8Array.from(this.#held?.bytes ?? []));
  }

  /** Whether a key was given and has not survived a page load. */
  get isLost(): boolean {
    return this.#store.chat.keyId !== undefined && !this.#held;
  }

  set(key: string): void {
    const id = key.trim() ? crypto.randomUUID() : undefined;
    this.#hold(id, [...new TextEncoder().encode(key)]);
    this.#store.send("keyChanged", id);
  }

  /** On arriving in a document. It replaces the pad, so the shares are of no further use. */
  takeOver(): void {
    const { keyId, keyShare } = this.#store.chat;
    const { padId, pad = [] } = readPad() ?? {};
    const isGood = keyShare && keyShare.padId === padId && Date.now() < keyShare.expires;
    if (isGood) this.#hold(keyId, xor(keyShare.bytes, pad));
    else this.#hold(this.#held?.id, this.#held?.bytes ?? []);
  }

  #hold(id: string | undefined, bytes: number[]): void {
    this.#held = id ? { id, bytes } : undefined;
    // Now, because Chromium does not pass on a name that is set once the navigation has begun.
    if (this.#store.model.storage) writePad(id ? bytes.length : 0);
  }

  #share(): void {
    const { padId, pad = [] } = readPad() ?? {};
    // The site may have renamed its window, and without a whole pad the share would be the key itself.
    if (!padId || this.#held?.bytes.length !== pad.length) return;
    const bytes = xor(this.#held.bytes, pad);
    this.#store.send("keyShared", { padId, bytes, expires: Date.now() + HAND_OVER_WITHIN_MS });
  }
}
