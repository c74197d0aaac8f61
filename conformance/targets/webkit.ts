import { globSync } from "node:fs";
import which from "which";
import { UsageError } from "../harness/errors.ts";
import { newProfile, STARTUP_MS, startBrowser } from "./browser-process.ts";
import { firstProgram, type Engine } from "./engine.ts";

const installHint =
  "Install WebKitGTK's MiniBrowser (Debian: apt-get install webkit2gtk-driver xvfb xauth), or set WEBKIT_PATH.";

// MiniBrowser has no headless mode.
function displayWrapper(): string[] {
  if (process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY) return [];
  if (!which.sync("xvfb-run", { nothrow: true })) throw new UsageError(`There is no display. ${installHint}`);
  return ["xvfb-run", "--auto-servernum"];
}

export const webkit: Engine = {
  find: () =>
    firstProgram(
      [process.env.WEBKIT_PATH, ...globSync("/usr/{lib/*,libexec}/webkit*/MiniBrowser")],
      installHint,
    ),
  versionCommand: (executable) => [...displayWrapper(), executable, "--version"],
  launcher: (executable, _native, extra) => ({
    capabilities: [],
    startupMs: STARTUP_MS,
    async open(url, trust) {
      const flags = [
        "--javascript-can-open-windows-automatically=true",
        ...(trust ? ["--ignore-tls-errors"] : []),
      ];
      return startBrowser([...displayWrapper(), executable, ...flags, ...extra, url], await newProfile());
    },
  }),
};
