"use server";

import { defineAction, ok } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { revokeAccess } from "#db/access.ts";
import { deleteDraft } from "#db/drafts.ts";
import { forgiveAttempt } from "#db/rate-limits.ts";
import { isEmailOf, loadOwnTickets, setClosed } from "#db/tickets.ts";
import { DEMO_TICKET } from "#lib/ticket.ts";
import { noVisitor, thisBrowser } from "#lib/visitor.ts";

/** The invented senders of `evals.json` and of the planted injection. A ticket from anyone else is left alone. */
const EMAIL_OF = new Map([
  ["Ada Okafor", "ada@example.com"],
  ["Priya Raman", "priya@example.com"],
  ["Prize Desk", "prizes@example.net"],
]);

/** Closes and hides what journeys sent from this browser, and discards its half-made claim. */
export const setUpJourney = defineAction(z.object({}), async () => {
  const visitor = await thisBrowser.current();
  if (!visitor) return noVisitor;
  for (const { reference, name } of await loadOwnTickets(visitor)) {
    const email = EMAIL_OF.get(name);
    if (!email || reference === DEMO_TICKET.reference || !(await isEmailOf(reference, email))) continue;
    await setClosed({ visitor }, reference, true);
    await revokeAccess(visitor, reference);
    // A rehearsal would soon use up this browser's share. The email's own count still stands.
    await forgiveAttempt("request", { visitor });
    await forgiveAttempt("message", { visitor }, 2);
  }
  await deleteDraft(visitor);
  return ok({});
});
