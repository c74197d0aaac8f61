import { writeFile } from "node:fs/promises";
import path from "node:path";
import { INSECURE_HOST } from "../harness/server.ts";
import { newProfile, STARTUP_MS, startBrowser } from "./browser-process.ts";
import { firstProgram, type Engine } from "./engine.ts";

const PREFERENCES = {
  "network.dns.localDomains": INSECURE_HOST,
  "dom.security.https_first": false,
  // Rules open popups and navigate hundreds of times a minute.
  "dom.disable_open_during_load": false,
  "dom.navigation.navigationRateLimit.count": 0,
  "dom.min_background_timeout_value": 4,
  "network.websocket.delay-failed-reconnects": false,
  // No welcome pages over the test tab.
  "browser.shell.checkDefaultBrowser": false,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  // No background service leaves the machine.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "extensions.update.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
};

export const firefox: Engine = {
  find: () =>
    firstProgram(
      [
        process.env.FIREFOX_PATH,
        "firefox",
        "firefox-esr",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
      ],
      "Install Firefox (Debian: apt-get install firefox-esr), or set FIREFOX_PATH.",
    ),
  launcher: (executable, native) => ({
    capabilities: ["insecure-host"],
    startupMs: STARTUP_MS,
    async open(url) {
      const profile = await newProfile();
      const lines = Object.entries({
        ...PREFERENCES,
        "dom.modelcontext.enabled": native,
        "dom.modelcontext.testing.enabled": native,
      }).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
      await writeFile(path.join(profile, "user.js"), lines.join(""));
      return startBrowser([executable, "--headless", "--no-remote", "--profile", profile, url], profile);
    },
  }),
};
