import { chromium } from "@playwright/test";
import type { Session, TestBrowser } from "../client.ts";

export async function openPlaywright(url: string, { executablePath, args }: TestBrowser): Promise<Session> {
  const browser = await chromium.launch({ executablePath, args: ["--enable-features=WebMCP", ...args] });
  const page = await browser.newPage();
  await page.goto(url);

  return {
    names: async () => (await page.webmcp.tools()).map(({ name }) => name),
    // A refusal is returned like any result. Only a missing tool, a throw or a timeout rejects.
    call: (name, input) =>
      page.webmcp.callTool(name, input).then(
        (result) => ({ isError: result?.isError === true, text: JSON.stringify(result) }),
        (error: Error) => ({ isError: true, text: error.message }),
      ),
    [Symbol.asyncDispose]: () => browser.close(),
  };
}
