import { createHash } from "node:crypto";
import { drizzle } from "drizzle-orm/node-postgres";
import { Pool } from "pg";

// The timeouts turn a database that has gone quiet into a prompt `unavailable`.
export const pool = new Pool({
  connectionString: process.env.DATABASE_URL,
  connectionTimeoutMillis: 5000,
  query_timeout: 10_000,
});
// Without listeners, a connection that drops, idle or in use, would end the process.
pool.on("error", (cause) => console.error("An idle database connection was lost.", cause.message));
pool.on("connect", (client) =>
  client.on("error", (cause) => console.error("A database connection failed.", cause.message)),
);

export const db = drizzle(pool);

export const sha256 = (data: string | Uint8Array): string => createHash("sha256").update(data).digest("hex");
