import { render } from "lit-html";
import { adopt } from "../adopt.ts";
import { Player } from "../journeys/player.ts";
import { Model } from "../model.ts";
import { STORAGE_KEY, type InspectorOptions } from "../options.ts";
import { isActive, loadPlace } from "../place.ts";
import { watchTools } from "../tools/watch.ts";
import { panelView } from "../views/panel.ts";
import { chatWhenWanted, type ChatTab } from "./chat-tab.ts";
import { CONTENT_CSS } from "./content-styles.ts";
import { dock } from "./dock.ts";
import { FRAME_CSS } from "./frame-styles.ts";

/** Builds the panel, closed, and gives the function that opens it. */
export function createPanel(
  options: InspectorOptions,
  lifetime: AbortSignal,
  onClose: () => void,
): (takeFocus: boolean) => void {
  const model = new Model(options);
  const player = new Player(model);
  const { host, panel } = createElements();
  let opening: AbortController | undefined;
  let chat: ChatTab | undefined;

  const close = (): void => {
    model.send("closed");
    model.storage?.removeItem(STORAGE_KEY);
    opening?.abort();
    onClose();
  };
  const follow = follower(model, panel);
  const draw = (): void => {
    render(panelView(model, player, chat, close), panel);
    follow();
    chat?.drawn();
  };
  model.addEventListener("change", draw);
  void chatWhenWanted({ model, host, panel, lifetime }).then((loaded) => {
    chat = loaded;
    draw();
  });

  lifetime.addEventListener("abort", () => {
    model.send("closed");
    player.stop();
  });
  const onRestore = ({ persisted }: PageTransitionEvent): void => {
    if (!persisted) return;
    if (!model.storage) return model.send("cameBack", undefined);
    // Back from the back/forward cache, this document's copy of the place is out of date.
    const isStillOpen = model.storage.getItem(STORAGE_KEY) !== null;
    player.stop();
    model.send("cameBack", loadPlace(model.storage, options.visit, true));
    if (model.state.isOpen && !isStillOpen) close();
  };
  addEventListener("pageshow", onRestore, { signal: lifetime });

  return (takeFocus) => {
    if (model.state.isOpen) return;
    opening = new AbortController();
    const signal = AbortSignal.any([opening.signal, lifetime]);
    model.send("opened");
    dock(host, panel, signal, draw);
    watchTools(model, signal);
    const noteLeaving = (): void => {
      if (isActive(model.place.run) || model.place.chat?.activity) model.send("beganLeaving", Date.now());
    };
    addEventListener("beforeunload", noteLeaving, { signal });
    if (options.journeys && !Array.isArray(model.state.journeys)) void player.load(options.journeys);
    if (takeFocus) panel.querySelector<HTMLElement>("nav [aria-current=true]")?.focus();
  };
}

function createElements(): { host: HTMLElement; panel: HTMLElement } {
  const host = document.createElement("webmcp-inspector");
  const root = host.attachShadow({ mode: "open" });
  adopt(root, FRAME_CSS + CONTENT_CSS);
  const panel = root.appendChild(document.createElement("aside"));
  Object.assign(panel, { popover: "manual", ariaLabel: "WebMCP inspector", lang: "en", dir: "ltr" });
  // The page cannot see that these come from a text field, and would take them for its own shortcuts.
  for (const type of ["keydown", "keyup", "input"])
    panel.addEventListener(type, (event) => event.stopPropagation());
  return { host, panel };
}

/** Gives a function that scrolls to the latest news, but only when there is any, so that the person can read back. */
function follower(model: Model, panel: HTMLElement): () => void {
  let followed = "";
  return () => {
    const { tab, run, log, openTool } = model.place;
    const [latest] = log;
    const room = panel.querySelector(".body")?.clientHeight;
    const step = [model.journey?.name, run.step, run.notice];
    const news = [tab, openTool, step, latest?.id, latest?.state, room].join();
    if (news !== followed)
      [...panel.querySelectorAll(".follow")].at(-1)?.scrollIntoView({ block: "nearest" });
    followed = news;
  };
}
