// Opens Chromium's pages, and attaches to them, through its DevTools socket.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { Cdp } from "../harness/cdp.ts";
import type { OpenBrowser } from "../harness/tab.ts";

export function pagesOf(profile: string): Required<Pick<OpenBrowser, "openPage" | "attach">> {
  // It stays open, since a hidden page lives only as long as the connection that made it.
  let browser: Cdp | undefined;
  let opened: string | undefined;

  async function connect(socketPath?: string): Promise<Cdp> {
    const [port, own] = (await readFile(path.join(profile, "DevToolsActivePort"), "utf8")).split(/\r?\n/);
    return Cdp.connect(`ws://127.0.0.1:${port}${socketPath ?? own}`);
  }

  return {
    async openPage(url, surface) {
      browser ??= await connect();
      if (opened) await browser.send("Target.closeTarget", { targetId: opened });
      const placement = surface === "bare" ? { hidden: true, background: true } : {};
      opened = String((await browser.send("Target.createTarget", { url, ...placement })).targetId);
    },
    async attach() {
      browser ??= await connect();
      const { targetInfos } = await browser.send("Target.getTargets", { filter: [{ type: "page" }] });
      const [first] = targetInfos as { targetId: string }[];
      return connect(`/devtools/page/${opened ?? first?.targetId}`);
    },
  };
}
