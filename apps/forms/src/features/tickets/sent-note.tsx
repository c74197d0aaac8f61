import type { ReactNode } from "react";
import { TEAMS, type Team } from "#lib/ticket.ts";

export function SentNote({ reference, team }: { reference: string; team: Team }): ReactNode {
  return (
    <p className="note border-moss bg-moss-soft">
      Sent to the {TEAMS[team]} team. Keep the reference{" "}
      <strong className="whitespace-nowrap">{reference}</strong>: with your email, it opens the ticket
      anywhere.
    </p>
  );
}
