import { join } from "node:path";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import { db } from "./client.ts";

await migrate(db, { migrationsFolder: join(import.meta.dirname, "../../migrations") });
await db.$client.end();
