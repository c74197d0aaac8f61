import { createHash, X509Certificate } from "node:crypto";
import { findChrome } from "@webmcp-reference/find-chrome";
import type { Trust } from "../harness/certificate.ts";
import { MAPPED_HOSTS } from "../harness/hosts.ts";
import { newProfile, STARTUP_MS, startBrowser } from "./browser-process.ts";
import { pagesOf } from "./chromium-pages.ts";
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
  `--host-resolver-rules=${[...MAPPED_HOSTS, "localhost"].map((host) => `MAP ${host} 127.0.0.1`).join(", ")}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
];

// The address bar's popups are web pages, which would load with every window.
const ADDRESS_BAR_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled";

/** Chromium reads only the last list of each kind, so someone's own features would replace ours. */
export function withFeaturesJoined(flags: string[]): string[] {
  const prefixes = ["--enable-features=", "--disable-features="];
  const joined = prefixes.map((prefix) => {
    const lists = flags.filter((flag) => flag.startsWith(prefix)).map((flag) => flag.slice(prefix.length));
    return prefix + lists.join(",");
  });
  return [...flags.filter((flag) => !prefixes.some((prefix) => flag.startsWith(prefix))), ...joined];
}

/** Accepts this one key, where --ignore-certificate-errors would accept any. */
function trustFlag({ cert }: Trust): string {
  const key = new X509Certificate(cert).publicKey.export({ type: "spki", format: "der" });
  return `--ignore-certificate-errors-spki-list=${createHash("sha256").update(key).digest("base64")}`;
}

export const chromium: Engine = {
  find: findChrome,
  launcher: (executable, native, extra) => ({
    capabilities: native ? ["insecure-host", "devtools"] : ["insecure-host"],
    startupMs: STARTUP_MS,
    keepsSockets: true,
    // With its own API on, Chromium 156 crashes when such a document registers.
    canRewrite: !native,
    async open(url, trust) {
      const profile = await newProfile();
      const flags = withFeaturesJoined([
        ...FLAGS,
        `--${native ? "enable" : "disable"}-features=WebMCP`,
        `--disable-features=${ADDRESS_BAR_FEATURES}`,
        // Chromium refuses to start its sandbox as root.
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ...(trust ? [trustFlag(trust)] : []),
        ...extra,
      ]);
      return {
        ...startBrowser([executable, ...flags, `--user-data-dir=${profile}`, url], profile),
        ...pagesOf(profile),
      };
    },
  }),
};
