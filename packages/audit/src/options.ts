import { isIPv4 } from "node:net";
import type { BrowserContextOptions } from "playwright-core";
import { AuditError } from "./errors.ts";
import type { Finding } from "./findings.ts";

export interface Settings {
  /** How many pages of the origin to read, by following links. */
  pages: number;
  /** Also calls the read-only tools. */
  probe: boolean;
  /** With `probe`, calls every tool. */
  allowWrites: boolean;
  /** Needed to probe a host that is not loopback. */
  ownSite: boolean;
  /** A working input for a tool, by its name, where none can be made from its schema. */
  inputs: Record<string, object>;
  seed: number;
  /** Milliseconds for which a call may be silent. A page has twice that to load. */
  timeout: number;
  maxTools: number;
  /** True for the W3C polyfill with forms, or the path of another. */
  polyfill: boolean | string;
  browser?: string;
  browserArgs: string[];
  /** Playwright's, as an object or a file's path. */
  storageState?: BrowserContextOptions["storageState"];
  /** An earlier report. What it found is marked as known, and fails nothing. */
  baseline?: { findings: Pick<Finding, "rule" | "severity" | "tool" | "subject">[] };
}

export type AuditOptions = Partial<Settings>;

export const DEFAULTS: Settings = {
  pages: 1,
  probe: false,
  allowWrites: false,
  ownSite: false,
  inputs: {},
  seed: 1,
  timeout: 10_000,
  maxTools: 40,
  polyfill: false,
  browserArgs: [],
};

export function settingsOf(options: AuditOptions): Settings {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const settings = { ...DEFAULTS, ...Object.fromEntries(given) };
  if (settings.allowWrites && !settings.probe) throw new AuditError("--allow-writes needs --probe.");
  return settings;
}

export function isLoopback(address: string): boolean {
  const hostname = URL.parse(address)?.hostname ?? "";
  return (
    /^(\[::1\]|(.+\.)?localhost\.?)$/.test(hostname) || (isIPv4(hostname) && hostname.startsWith("127."))
  );
}

/** Reads an address as people type it: `localhost:3000`, `example.com/shop`. */
export function addressOf(typed: string): string {
  const text = typed.trim();
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(text);
  const url = URL.parse(hasScheme ? text : `${isLoopback(`http://${text}`) ? "http" : "https"}://${text}`);
  if (!url || !/^https?:$/.test(url.protocol) || /^[./\\]/.test(text)) {
    throw new AuditError(
      `"${typed}" is not an http or https address. Give one such as http://localhost:3000.`,
    );
  }
  if (url.username || url.password) {
    throw new AuditError("The address holds a password, which reports would repeat. Use --storage-state.");
  }
  return url.href;
}

export function refuseStranger(address: string, { probe, ownSite }: Settings): void {
  if (!probe || ownSite || isLoopback(address)) return;
  throw new AuditError(
    `--probe calls tools, and ${new URL(address).host} is not this machine. If the site is yours, add --i-own-this-site.`,
  );
}
