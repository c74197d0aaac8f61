import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { BrowserOptions } from "./browser.ts";
import { DEFAULT_WAIT_MS } from "./open-calls.ts";
import { parseStartUrl } from "./scope.ts";
import type { ServiceOptions } from "./service.ts";

export const USAGE: string = `Usage: npm run -s bridge -- URL [options]

Opens URL in a browser and serves its WebMCP tools to an MCP client over stdio.

  --stable-tools      Serve list_page_tools and call_page_tool, for a client that lists tools only once.
  --wait SECONDS      Answer "still waiting" after this long, and keep the call alive. By default ${DEFAULT_WAIT_MS / 1000}.
  --headless          Show no window. Nobody can then answer a confirmation.
  --no-native         Turn the browser's own WebMCP off, so that the site loads its polyfill.
  --profile DIR       Keep cookies and storage in DIR. By default they are discarded.
  --browser PATH      The Chrome or Chromium to run. By default CHROME_PATH, or one that is installed.
  --browser-arg=ARG   Pass ARG to the browser. May be repeated.
  --help              Show this text.`;

export interface Options extends BrowserOptions, ServiceOptions {
  url: URL;
}

function parseWait(typed: string): number {
  const seconds = Number(typed.trim().replace(/s$/, ""));
  if (seconds > 0 && seconds <= 3600) return seconds * 1000;
  throw new Error(`--wait takes a number of seconds above 0 and up to 3600, not "${typed}".`);
}

/** Gives undefined for --help. */
export function parseOptions(args: string[]): Options | undefined {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      "stable-tools": { type: "boolean" },
      wait: { type: "string" },
      headless: { type: "boolean" },
      "no-native": { type: "boolean" },
      profile: { type: "string" },
      browser: { type: "string" },
      "browser-arg": { type: "string", multiple: true },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return undefined;
  const [address, surplus] = positionals;
  if (!address || surplus) throw new Error("Give one URL, such as http://localhost:4103. See --help.");
  // npm runs scripts from the package's folder, and remembers where the person was.
  const userPath = (path?: string): string | undefined => path && resolve(process.env.INIT_CWD ?? "", path);
  return {
    url: parseStartUrl(address),
    stableTools: values["stable-tools"],
    waitMs: values.wait === undefined ? undefined : parseWait(values.wait),
    headless: values.headless,
    native: !values["no-native"],
    profile: userPath(values.profile),
    executable: userPath(values.browser),
    args: values["browser-arg"],
  };
}
