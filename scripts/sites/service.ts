import type { Command } from "../launcher/processes.ts";

export interface Context {
  dev: boolean;
  bind: string;
  port: number;
  /** Every command gets these: PORT, SITE_SECRET, each service's NAME_URL, and its own DATABASE_URL. */
  env: Record<string, string>;
  /** Runs a command to its end, logged as `<service>-<task>`. */
  run: (task: string, command: Command) => Promise<void>;
}

export interface Build {
  /** Files and folders whose contents decide whether the build is stale. */
  inputs: string[];
  /** Environment variables that are baked into the build. */
  settings?: string[];
  /** It takes a second or two, so it need not wait for a core. */
  isBrief?: boolean;
  /** A file that a finished build leaves. */
  output: string;
  run: (context: Context) => Promise<void>;
}

export interface Database {
  /** The migrations and the seed. When they change, stored data is migrated and the template is remade. */
  inputs: string[];
  /** Those that the migrations create. The launcher tries first, so that a refusal comes with advice. */
  extensions?: string[];
  migrate: (context: Context) => Promise<void>;
  /** Runs once, on an empty, migrated template that new databases are copied from. */
  seed: (context: Context) => Promise<void>;
  /** Runs at every start, on the live database: for seed data that must follow today's date. */
  onStart?: (context: Context) => Promise<void>;
}

/** All that the launcher knows of one server. Paths are relative to the project's root. */
export interface Service {
  name: string;
  summary: string;
  /** The name of the npm workspace whose packages it needs. */
  workspace: string;
  portOffset: number;
  /** Its place among the builds, so that there is soon something to look at. */
  opens?: "first" | "second";
  /** A backend: loopback only, not listed, and built even for hot reload. */
  internal?: boolean;
  needs?: string[];
  build?: Build;
  database?: Database;
  serve: (context: Context) => Command | Promise<Command>;
  readyPath?: string;
}
