import { eq, sql } from "drizzle-orm";
import { EMPTY_DRAFT, type Draft } from "#lib/draft.ts";
import { db, sha256 } from "./client.ts";
import { claimDrafts, draftPhotos } from "./schema.ts";
import type { Photo } from "./tickets.ts";

export async function loadDraft(visitor: string): Promise<Draft> {
  const { stage, answers, reference } = claimDrafts;
  const [draft] = await db
    .select({ stage, answers, reference, photo: { name: draftPhotos.name, digest: draftPhotos.digest } })
    .from(claimDrafts)
    .leftJoin(draftPhotos, eq(draftPhotos.visitor, claimDrafts.visitor))
    .where(eq(claimDrafts.visitor, visitor));
  return draft ?? EMPTY_DRAFT;
}

/** The database merges the answers, so two tabs on different steps do not erase each other's. */
export async function saveDraft(
  visitor: string,
  change: Pick<Draft, "stage"> & Partial<Omit<Draft, "photo">>,
): Promise<void> {
  await db
    .insert(claimDrafts)
    .values({ visitor, ...change })
    .onConflictDoUpdate({
      target: claimDrafts.visitor,
      set: { ...change, answers: sql`${claimDrafts.answers} || excluded.answers` },
    });
}

export type NamedPhoto = Photo & { name: string };

/** Null removes the draft's photo. */
export async function saveDraftPhoto(visitor: string, photo: NamedPhoto | null): Promise<void> {
  if (!photo) {
    await db.delete(draftPhotos).where(eq(draftPhotos.visitor, visitor));
    return;
  }
  const row = { ...photo, digest: sha256(photo.bytes) };
  await db
    .insert(draftPhotos)
    .values({ visitor, ...row })
    .onConflictDoUpdate({ target: draftPhotos.visitor, set: row });
}

export async function loadDraftPhoto(visitor: string): Promise<Photo | undefined> {
  const [photo] = await db
    .select({ mediaType: draftPhotos.mediaType, bytes: draftPhotos.bytes })
    .from(draftPhotos)
    .where(eq(draftPhotos.visitor, visitor));
  return photo;
}

export async function deleteDraft(visitor: string): Promise<void> {
  await db.delete(claimDrafts).where(eq(claimDrafts.visitor, visitor));
}
