import { X509Certificate } from "node:crypto";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import type { Trust } from "../harness/certificate.ts";
import { MAPPED_HOSTS } from "../harness/hosts.ts";
import { newProfile, STARTUP_MS, startBrowser } from "./browser-process.ts";
import { firstProgram, type Engine } from "./engine.ts";

const PREFERENCES = {
  "network.dns.localDomains": MAPPED_HOSTS.join(","),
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

/** The exceptions that a person would add by hand. The OID names SHA-256. */
function certificateOverrides({ cert, authorities }: Trust): string {
  const { fingerprint256 } = new X509Certificate(cert);
  return authorities.map((one) => `${one}:\tOID.2.16.840.1.101.3.4.2.1\t${fingerprint256}\t\n`).join("");
}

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
  launcher: (executable, native, extra) => ({
    capabilities: ["insecure-host"],
    startupMs: STARTUP_MS,
    async open(url, trust) {
      const profile = await newProfile();
      const lines = Object.entries({
        ...PREFERENCES,
        "dom.modelcontext.enabled": native,
        "dom.modelcontext.testing.enabled": native,
      }).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
      await writeFile(path.join(profile, "user.js"), lines.join(""));
      if (trust) await writeFile(path.join(profile, "cert_override.txt"), certificateOverrides(trust));
      return startBrowser(
        [executable, "--headless", "--no-remote", "--profile", profile, ...extra, url],
        profile,
      );
    },
  }),
};
