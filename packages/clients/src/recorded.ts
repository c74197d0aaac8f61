// The shape of results.json, which the guide shows.
import type { Reply } from "./client.ts";

/** A `cause` is the id of a reproduction. */
export type Cell = { verdict: "pass" } | { verdict: "workaround" | "traced"; cause: string };

export interface SiteCells {
  journey: Cell;
  refusal: Cell;
  decline: Cell;
}

/** By client, then by what was asked of it. A list of tools is their names, joined. */
export type Observations = Record<string, Record<string, Reply | string>>;

export interface Results {
  browser: string;
  /** By client. The newest releases that the matrix cannot use are here too. */
  packages: Record<string, { name: string; version: string }>;
  /** By client, then by site. */
  cells: Record<string, Record<string, SiteCells>>;
  reproductions: Record<string, Observations>;
}
