import "server-only";
import { timingSafeEqual } from "node:crypto";
import { endVisit, setPrivateCookie } from "@webmcp-reference/site-kit/visitor";
import { cookies } from "next/headers";
import { sha256 } from "#db/client.ts";
import { endSession, isLiveSession, startSession } from "#db/staff-sessions.ts";
import type { Viewer } from "#db/viewer.ts";
import { thisBrowser } from "#lib/visitor.ts";

const STAFF_COOKIE = "desk_staff";
const DEMO_PASSWORD = "larch-demo";

const staffPassword = (): string => process.env.DESK_STAFF_PASSWORD || DEMO_PASSWORD;

/** Shown on the sign-in page, until an operator sets a password of their own. */
export const demoPassword = (): string | null => (staffPassword() === DEMO_PASSWORD ? DEMO_PASSWORD : null);

export function isStaffPassword(typed: string): boolean {
  // Hashes are all one length, which the constant-time comparison needs.
  return timingSafeEqual(Buffer.from(sha256(typed)), Buffer.from(sha256(staffPassword())));
}

export async function beginStaffSession(): Promise<void> {
  await setPrivateCookie(STAFF_COOKIE, await startSession(staffPassword()), 1);
}

export async function endStaffSession(): Promise<void> {
  const jar = await cookies();
  const token = jar.get(STAFF_COOKIE)?.value;
  // The cookies go first, so that this browser is signed out even if the database is away.
  jar.delete(STAFF_COOKIE);
  await endVisit("forms");
  if (token) await endSession(token, staffPassword());
}

/** Null unless signed in. Everyone knows the demo password, so it opens nobody else's tickets. */
export async function currentStaff(): Promise<Viewer | null> {
  const token = (await cookies()).get(STAFF_COOKIE)?.value;
  if (!token || !(await isLiveSession(token, staffPassword()))) return null;
  return { visitor: (await thisBrowser.current()) ?? sha256(token), seesAll: demoPassword() === null };
}

/** The member of staff, or else the visitor. */
export async function currentViewer(): Promise<Viewer | null> {
  const visitor = await thisBrowser.current();
  return (await currentStaff()) ?? (visitor ? { visitor } : null);
}
