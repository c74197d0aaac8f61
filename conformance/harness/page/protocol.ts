/** How a runtime's calls depart from the draft's. Probed once per runtime. */
export type Dialect = "draft" | "input-required" | "json-string" | "by-name";

/** What the server writes into every test document. */
export interface PageSettings {
  channel: string;
  dialect: Dialect;
  patienceMs: number;
}

/** Why a document connects. "resumed" continues a visit whose socket the browser closed. */
export type Visit = "loaded" | "restored" | "resumed";

export type Command =
  | { kind: "run"; id: number; source: string; argument: unknown }
  /** Closes the socket, since an open one keeps a page out of BFCache, and then runs `source`. */
  | { kind: "park"; id: number; source: string; argument: unknown };

export type Reply =
  | { kind: "returned"; id: number; value: unknown }
  | { kind: "threw"; id: number; error: string }
  | { kind: "leaving" };

/** Stands for `undefined` in a value that left the page, where JSON would drop it. */
export const UNDEFINED = "(undefined)";

export function encode(value: unknown): string {
  return JSON.stringify(value, (_key, member: unknown) => (member === undefined ? UNDEFINED : member));
}

/** Makes a function of the source text that another document or process sent. */
export function compile(source: string): (...parameters: unknown[]) => unknown {
  return window.eval(`"use strict"; (${source})`);
}
