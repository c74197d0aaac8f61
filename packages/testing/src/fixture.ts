import { test as base } from "@playwright/test";
import { Agent } from "./agent.ts";

/** With `polyfill`, the browser's own API is off, so the page runs on the polyfill that it ships. */
export type Runtime = "native" | "polyfill";

const ENABLE = "--enable-features=";

/** Chromium obeys only the last list of features, so ours joins those that are there. */
export function argsFor(runtime: Runtime, args: string[] = []): string[] {
  if (runtime === "polyfill") return [...args, "--disable-blink-features=WebMCP"];
  const features = args.filter((arg) => arg.startsWith(ENABLE)).map((arg) => arg.slice(ENABLE.length));
  return [
    ...args.filter((arg) => !arg.startsWith(ENABLE)),
    ENABLE + [...new Set([...features, "WebMCP"])].join(),
  ];
}

export interface WebMcpOptions {
  runtime: Runtime;
}

export const test: ReturnType<typeof base.extend<{ agent: Agent }, WebMcpOptions>> = base.extend<
  { agent: Agent },
  WebMcpOptions
>({
  runtime: ["native", { option: true, scope: "worker" }],
  launchOptions: [
    ({ launchOptions, runtime, browserName }, provide) =>
      provide(
        browserName === "chromium"
          ? { ...launchOptions, args: argsFor(runtime, launchOptions.args) }
          : launchOptions,
      ),
    { scope: "worker" },
  ],
  agent: ({ page }, provide) => provide(new Agent(page)),
});
