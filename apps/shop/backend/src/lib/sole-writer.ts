import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys, MedusaError } from "@medusajs/framework/utils";
import type { Client } from "pg";

let claim: Promise<void> | undefined;

/**
 * Without Redis a process cannot see another's locks, so it could order a cart twice or undo an order that is
 * being placed. The first to write takes a PostgreSQL lock for as long as it lives, and any other only reads.
 */
export async function requireSoleWriter(container: MedusaContainer): Promise<void> {
  if (process.env.REDIS_URL) return;
  claim ??= takeLock(container).catch((error: unknown) => {
    claim = undefined;
    throw error;
  });
  await claim;
}

async function takeLock(container: MedusaContainer): Promise<void> {
  // Outside the pool, which would close the connection once it is idle.
  const connection: Client = await container
    .resolve(ContainerRegistrationKeys.PG_CONNECTION)
    .client.acquireRawConnection();
  const { rows } = await connection.query<{ taken: boolean }>(
    "select pg_try_advisory_lock(hashtext('shop writer')) as taken",
  );
  if (rows[0]?.taken) return void connection.once("end", () => (claim = undefined));

  await connection.end();
  const problem = "Another Medusa process is writing to this database. Set REDIS_URL on both to run two.";
  container.resolve(ContainerRegistrationKeys.LOGGER).error(problem);
  throw new MedusaError(MedusaError.Types.UNEXPECTED_STATE, problem);
}
