import type { ChatStore } from "./store.ts";

/** Gives a function for after each draw, which keeps the focus and the scroll position with the news. */
export function attention(store: ChatStore, host: HTMLElement, panel: HTMLElement): () => void {
  const moves = [focusKeeper(store, host, panel), scrollKeeper(store, panel)];
  return () => moves.forEach((move) => move());
}

function focusKeeper(store: ChatStore, host: HTMLElement, panel: HTMLElement): () => void {
  let questionId: string | undefined;
  let focused: Element | null | undefined = host.shadowRoot?.activeElement;
  panel.addEventListener("focusin", () => (focused = host.shadowRoot?.activeElement));
  const focus = (selector: string): void =>
    panel.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });

  return () => {
    const { question } = store.chat;
    const isNewQuestion = question !== undefined && question.id !== questionId;
    questionId = question?.id;
    const isNowhere = document.activeElement === document.body;
    // The question itself takes the focus, never a button, so a key that was meant for something else answers nothing.
    if (isNewQuestion && (isNowhere || document.activeElement === host)) return focus(".question");
    if (!isNowhere || !focused || focused.isConnected) return;
    // The control that had the focus has gone. On a touch screen a text box would bring up the keyboard.
    if (matchMedia("(pointer: fine)").matches) focus(".composer textarea");
    if (!focused.isConnected) focus(".body");
  };
}

function scrollKeeper(store: ChatStore, panel: HTMLElement): () => void {
  let shown = "";
  let followed = "";
  let height = 0;
  return () => {
    const body = panel.querySelector(".body");
    const { view, conversation, ending, practice, question } = store.chat;
    const now = store.model.place.tab === "Chat" ? view : "";
    const isNewView = now !== shown;
    shown = now;
    if (!body || !now) return;

    const { entries } = conversation;
    const grown =
      view === "Defences" ? [practice?.conversation?.entries.length, practice?.outcome?.verdict] : [];
    const news = [entries.length, ending?.reason, question?.id, body.clientHeight, grown].join();
    // While text streams in, someone who has scrolled up to read is left there.
    const wasAtEnd = body.scrollTop + body.clientHeight >= height - 24 && body.scrollHeight !== height;
    const isNews = isNewView || news !== followed || (wasAtEnd && store.chat.activity === "chat");
    [followed, height] = [news, body.scrollHeight];
    if (view === "Conversation" && entries.length > 0) {
      if (isNews) body.querySelector(".latest")?.scrollIntoView({ block: "end" });
    } else if (isNewView) body.scrollTop = 0;
    else if (isNews) body.querySelector(".latest")?.scrollIntoView({ block: "nearest" });
  };
}
