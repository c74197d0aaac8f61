import { ROOT } from "@webmcp-reference/site-checks/config";
import type { Session, TestBrowser } from "../client.ts";
import { serverIn } from "../setups.ts";
import { connect } from "./mcp.ts";

export function openBridge(url: string, browser: TestBrowser): Promise<Session> {
  const server = serverIn("bridge.json", { "/path/to/repo": ROOT, "https://your-site.example": url });
  server.args.push(
    "--headless",
    `--browser=${browser.executablePath}`,
    ...browser.args.map((arg) => `--browser-arg=${arg}`),
  );
  return connect({ ...server, env: { npm_config_update_notifier: "false" } });
}
