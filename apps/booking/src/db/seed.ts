import { Temporal } from "temporal-polyfill";
import { WORKSHOP_ZONE } from "#lib/policy.ts";
import { db } from "./client.ts";
import { fill } from "./fill.ts";

await fill(db, Temporal.Now.plainDateISO(WORKSHOP_ZONE));
await db.$client.end();
