import { dirname, join, resolve } from "node:path";

export const ROOT: string = dirname(dirname(import.meta.dirname));
export const TOOLS_DIR: string = join(ROOT, ".tools");

/** With these two set, a second stack runs beside the first. The tests do that. */
export const DATA_DIR: string = resolve(ROOT, process.env.WEBMCP_DATA_DIR || ".data/demo");
export const PORT_BASE: number = Number(process.env.WEBMCP_PORT_BASE || 4100);

/** Ends the names of this stack's databases, so that several stacks can share a server and its seeds. */
export const DATABASE_SUFFIX: string = process.env.WEBMCP_DATABASE_SUFFIX?.replaceAll(/[^a-z\d_]/g, "") ?? "";

export const POSTGRES_PORT: number = PORT_BASE + 6;

/** Someone's own PostgreSQL, in place of one in the data folder. */
export const GIVEN_SERVER: string | undefined = process.env.DATABASE_URL?.trim() || undefined;

/** How far each site is, for the guide to show. */
export const PROGRESS_FILE: string = join(DATA_DIR, "progress.json");
