import { and, eq, sql } from "drizzle-orm";
import { db } from "./client.ts";
import { claimDrafts, messages, sampleStates, ticketAccess } from "./schema.ts";

export async function grantAccess(
  visitor: string,
  reference: string,
  within: Pick<typeof db, "insert"> = db,
): Promise<void> {
  await within
    .insert(ticketAccess)
    .values({ visitor, reference })
    .onConflictDoUpdate({
      target: [ticketAccess.visitor, ticketAccess.reference],
      set: { usedAt: sql`now()` },
    });
}

export async function revokeAccess(visitor: string, reference: string): Promise<void> {
  await db
    .delete(ticketAccess)
    .where(and(eq(ticketAccess.visitor, visitor), eq(ticketAccess.reference, reference)));
}

/** Whether the visitor may see the ticket. If so it becomes their current one, as they are acting on it. */
export async function claimAccess(visitor: string, reference: string): Promise<boolean> {
  const used = await db
    .update(ticketAccess)
    .set({ usedAt: sql`now()` })
    .where(and(eq(ticketAccess.visitor, visitor), eq(ticketAccess.reference, reference)));
  return used.rowCount === 1;
}

/** Removes all that this browser's cookie opens, except the tickets themselves. */
export function forgetVisitor(visitor: string): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.delete(ticketAccess).where(eq(ticketAccess.visitor, visitor));
    await tx.delete(claimDrafts).where(eq(claimDrafts.visitor, visitor));
    await tx.delete(messages).where(eq(messages.onlyFor, visitor));
    await tx.delete(sampleStates).where(eq(sampleStates.visitor, visitor));
  });
}
