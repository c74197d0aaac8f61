import puppeteer from "puppeteer-core";
import type { Session, TestBrowser } from "../client.ts";

export async function openPuppeteer(url: string, { executablePath, args }: TestBrowser): Promise<Session> {
  const browser = await puppeteer.launch({ executablePath, args: ["--enable-features=WebMCP", ...args] });
  const page = await browser.newPage();
  await page.goto(url);

  return {
    names: async () => page.webmcp.tools().map(({ name }) => name),
    async call(name, input) {
      const tool = page.webmcp.tools().find((listed) => listed.name === name);
      if (!tool) return { isError: true, text: `${name} is not listed.` };
      const { status, output, errorText, exception } = await tool.execute(input);
      const text = JSON.stringify({ status, output, error: exception?.description ?? errorText });
      // Chromium leaves a result as JSON text if it has a letter such as é.
      const isUnparsed = typeof output === "string" && output.startsWith('{"');
      const result = isUnparsed ? JSON.parse(output) : output;
      // A refusal is "Completed" too, so the status alone does not tell.
      const isError = status !== "Completed" || result?.isError === true;
      return { isError, text, ...(isUnparsed && { workaround: "accents" }) };
    },
    [Symbol.asyncDispose]: () => browser.close(),
  };
}
