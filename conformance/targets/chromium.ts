import { readFile } from "node:fs/promises";
import path from "node:path";
import { findChrome } from "@webmcp-reference/find-chrome";
import { INSECURE_HOST } from "../harness/server.ts";
import { newProfile, STARTUP_MS, startBrowser } from "./browser-process.ts";
import type { Engine } from "./engine.ts";

const FLAGS = [
  "--headless",
  "--no-first-run",
  "--disable-gpu",
  "--disable-breakpad",
  "--disable-dev-shm-usage",
  "--disable-extensions",
  "--password-store=basic",
  "--use-mock-keychain",
  "--remote-debugging-port=0",
  // Even headless, painting the window and its toolbar is much of the cost of a navigation.
  "--kiosk",
  "--screen-info={400x300}",
  // Rules open popups, navigate hundreds of times a minute and use timers in background tabs.
  "--disable-popup-blocking",
  "--disable-ipc-flooding-protection",
  "--disable-background-timer-throttling",
  "--disable-renderer-backgrounding",
  // Nothing but loopback is reachable.
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
  `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
];

// The address bar's popups are web pages, which would load with every window.
const ADDRESS_BAR_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled";

export const chromium: Engine = {
  find: findChrome,
  launcher: (executable, native) => ({
    capabilities: native ? ["insecure-host", "devtools"] : ["insecure-host"],
    startupMs: STARTUP_MS,
    keepsSockets: true,
    async open(url) {
      const profile = await newProfile();
      const features = native
        ? ["--enable-features=WebMCP", `--disable-features=${ADDRESS_BAR_FEATURES}`]
        : [`--disable-features=WebMCP,${ADDRESS_BAR_FEATURES}`];
      // Chromium refuses to start its sandbox as root.
      const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
      return {
        ...startBrowser(
          [executable, ...FLAGS, ...sandbox, ...features, `--user-data-dir=${profile}`, url],
          profile,
        ),
        async devtoolsEndpoint() {
          const [port] = (await readFile(path.join(profile, "DevToolsActivePort"), "utf8")).split("\n");
          return `http://127.0.0.1:${port}`;
        },
      };
    },
  }),
};
