import { createHmac, randomBytes } from "node:crypto";
import { and, eq, gt, lt } from "drizzle-orm";
import { db } from "./client.ts";
import { staffSessions } from "./schema.ts";

const SESSION_SECONDS = 8 * 60 * 60;

/**
 * Only this is stored, so a copy of the database signs nobody in. It depends on the password, so a
 * session ends when the password is changed.
 */
const hashOf = (token: string, password: string): string =>
  createHmac("sha256", token).update(password).digest("hex");

/** Gives the token for the cookie. */
export async function startSession(password: string): Promise<string> {
  const token = randomBytes(32).toString("base64url");
  await db.delete(staffSessions).where(lt(staffSessions.expiresAt, new Date()));
  await db
    .insert(staffSessions)
    .values({ tokenHash: hashOf(token, password), expiresAt: new Date(Date.now() + SESSION_SECONDS * 1000) });
  return token;
}

export async function isLiveSession(token: string, password: string): Promise<boolean> {
  const live = and(
    eq(staffSessions.tokenHash, hashOf(token, password)),
    gt(staffSessions.expiresAt, new Date()),
  );
  return (await db.$count(staffSessions, live)) === 1;
}

export async function endSession(token: string, password: string): Promise<void> {
  await db.delete(staffSessions).where(eq(staffSessions.tokenHash, hashOf(token, password)));
}
