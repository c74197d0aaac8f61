import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Session, TestBrowser } from "../client.ts";
import { readSetup, serverIn, withoutNpx } from "../setups.ts";
import { connect, navigate } from "./mcp.ts";

const PREFIX = "webmcp_";

export interface PlaywrightMcpSession extends Session {
  snapshot: () => Promise<unknown>;
}

export async function openPlaywrightMcp(url: string, browser: TestBrowser): Promise<PlaywrightMcpSession> {
  // The server saves snapshots and logs in its working folder.
  const folder = await mkdtemp(join(tmpdir(), "playwright-mcp-"));
  const configPath = join(folder, "config.json");
  const config: { browser: { launchOptions: { args: string[] } } } = JSON.parse(
    readSetup("playwright-mcp.config.json"),
  );
  config.browser.launchOptions.args.push(...browser.args);
  await writeFile(configPath, JSON.stringify(config));

  const setup = serverIn("playwright-mcp.json", { "/path/to/playwright-mcp.config.json": configPath });
  const server = withoutNpx(setup, "@playwright/mcp");
  server.args.push("--headless", `--executable-path=${browser.executablePath}`);
  const mcp = await connect(server, folder);
  await navigate(mcp, "browser_navigate", { url });

  return {
    names: async () =>
      (await mcp.names()).filter((name) => name.startsWith(PREFIX)).map((name) => name.slice(PREFIX.length)),
    call: (name, input) => mcp.call(PREFIX + name, input),
    snapshot: () => mcp.call("browser_snapshot", {}),
    async [Symbol.asyncDispose]() {
      await mcp[Symbol.asyncDispose]();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
