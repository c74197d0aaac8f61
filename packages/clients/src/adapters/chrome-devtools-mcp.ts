import type { Session, TestBrowser } from "../client.ts";
import { serverIn, withoutNpx, type Server } from "../setups.ts";
import { connect, navigate } from "./mcp.ts";

/** The tab that the server opens with its browser. */
const pageId = 1;

export const devtoolsServer = (): Server =>
  withoutNpx(serverIn("chrome-devtools-mcp.json"), "chrome-devtools-mcp");

export async function openDevtoolsMcp(
  url: string,
  browser: TestBrowser,
  server: Server = devtoolsServer(),
): Promise<Session> {
  const testArgs = [
    "--headless",
    `--executablePath=${browser.executablePath}`,
    ...browser.args.map((arg) => `--chromeArg=${arg}`),
  ];
  const mcp = await connect({ ...server, args: [...server.args, ...testArgs] });
  await navigate(mcp, "navigate_page", { pageId, url });

  return {
    ...mcp,
    async names() {
      const { text } = await mcp.call("list_webmcp_tools", { pageId });
      return [...text.matchAll(/(?<=^name=")[^"]+/gm)].map(([name]) => name);
    },
    call: (toolName, input) =>
      mcp.call("execute_webmcp_tool", { pageId, toolName, input: JSON.stringify(input) }),
  };
}
