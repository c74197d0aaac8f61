import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { type Page, test as base, chromium, expect } from "@playwright/test";
import { findChrome } from "@webmcp-reference/find-chrome";
import { freePort, SPARING_ARGS } from "@webmcp-reference/site-checks";
import type { Runtime } from "@webmcp-reference/testing";

export const CLI = `${import.meta.dirname}/../src/cli.ts`;

export const test = base.extend<{ runtime: Runtime }>({ runtime: ["native", { option: true }] });

/** A real MCP client of a Node program whose browser listens on `debugPort`. */
export async function connect(args: string[], debugPort: number, env = {}) {
  const client = new Client({ name: "test", version: "1" });
  const seen = { listChanges: 0, errors: [] as Error[] };
  client.setNotificationHandler(ToolListChangedNotificationSchema, () => {
    seen.listChanges++;
  });
  // Anything on stdout that is not the protocol arrives here.
  client.onerror = (error) => seen.errors.push(error);
  // The transport passes on only a few variables by itself.
  const { NODE_COMPILE_CACHE } = process.env;
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args,
      env: { NODE_COMPILE_CACHE, ...env },
      stderr: "ignore",
    }),
  );

  return {
    client,
    seen,
    names: async () => (await client.listTools()).tools.map(({ name }) => name),
    async call(name: string, input = {}, options = {}) {
      const { content, isError } = await client.callTool({ name, arguments: input }, undefined, options);
      return { text: content[0].text as string, isError };
    },
    /** The whole result, with its notes. */
    async result(name: string, input = {}, options = {}) {
      const result = await client.callTool({ name, arguments: input }, undefined, options);
      return { ...result, text: result.content.map(({ text }) => text).join("\n") as string };
    },
    /** The tab as the person has it. */
    async tab(): Promise<Page> {
      const browser = await chromium.connectOverCDP(`http://127.0.0.1:${debugPort}`);
      return browser.contexts()[0]!.pages().at(-1)!;
    },
    async [Symbol.asyncDispose]() {
      await client.close();
      expect(seen.errors).toEqual([]);
    },
  };
}

export function bridgeArgs(url: string): string[] {
  const flags = ["--no-sandbox", ...SPARING_ARGS].map((flag) => `--browser-arg=${flag}`);
  return [CLI, url, "--headless", "--browser", findChrome(), ...flags];
}

export async function startBridge(url: string, runtime: Runtime, ...more: string[]) {
  const port = await freePort();
  const flags = [
    `--browser-arg=--remote-debugging-port=${port}`,
    ...(runtime === "native" ? [] : ["--no-native"]),
  ];
  return connect([...bridgeArgs(url), ...flags, ...more], port);
}

/** The text between an untrusted result's delimiters, or undefined if it has none. */
export function fenced(text: string): string | undefined {
  return /<(untrusted-\w+)>\n(.*)\n<\/\1>/s.exec(text)?.[2];
}
