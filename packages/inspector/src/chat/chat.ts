import { adopt } from "../adopt.ts";
import type { ChatTab, Surroundings } from "../panel/chat-tab.ts";
import { attention } from "./attention.ts";
import { KeyHolder } from "./key.ts";
import { Runner } from "./runner.ts";
import { ChatStore } from "./store.ts";
import { CHAT_CSS, CHAT_PAGE_CSS } from "./styles.ts";
import { barView, bodyView } from "./views/frame.ts";
import { controlsView, chatStatus } from "./views/footer.ts";

/** The way into the chat's chunk. It carries on with whatever an earlier document left running. */
export function createChat({ model, host, panel, lifetime }: Surroundings): ChatTab {
  const store = new ChatStore(model);
  const keys = new KeyHolder(store, lifetime);
  const runner = new Runner(store, keys);
  const parts = { store, keys, runner };

  if (host.shadowRoot) adopt(host.shadowRoot, CHAT_CSS);
  lifetime.addEventListener("abort", adopt(document, CHAT_PAGE_CSS));
  model.addEventListener("change", () => {
    host.toggleAttribute("chat", model.place.tab === "Chat");
    if (!model.state.isOpen) runner.stop();
  });

  const arrive = (): void => {
    runner.abandon();
    keys.takeOver();
    store.send("arrived");
    void runner.carryOn();
  };
  // The panel listens first, so by now it has read the place that later documents saved.
  addEventListener("pageshow", ({ persisted }) => persisted && arrive(), { signal: lifetime });
  arrive();

  return {
    bar: () => barView(parts),
    body: () => bodyView(parts),
    status: (other) => chatStatus(parts, other),
    controls: () => controlsView(parts),
    drawn: attention(store, host, panel),
  };
}
