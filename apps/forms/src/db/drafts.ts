import { eq, sql } from "drizzle-orm";
import { EMPTY_DRAFT, type Draft } from "#lib/draft.ts";
import { db } from "./client.ts";
import { claimDrafts } from "./schema.ts";

export async function loadDraft(visitor: string): Promise<Draft> {
  const { stage, answers, reference } = claimDrafts;
  const [draft] = await db
    .select({ stage, answers, reference })
    .from(claimDrafts)
    .where(eq(claimDrafts.visitor, visitor));
  return draft ?? EMPTY_DRAFT;
}

/** The database merges the answers, so two tabs on different steps do not erase each other's. */
export async function saveDraft(
  visitor: string,
  change: Pick<Draft, "stage"> & Partial<Draft>,
): Promise<void> {
  await db
    .insert(claimDrafts)
    .values({ visitor, ...change })
    .onConflictDoUpdate({
      target: claimDrafts.visitor,
      set: { ...change, answers: sql`${claimDrafts.answers} || excluded.answers` },
    });
}

export async function discardDraft(visitor: string): Promise<void> {
  await db.delete(claimDrafts).where(eq(claimDrafts.visitor, visitor));
}
