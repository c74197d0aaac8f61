"use client";

import { useToolForm } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { STATUSES } from "#lib/ticket.ts";
import { Input } from "#ui/fields.tsx";
import { ToolFormView } from "#ui/tool-form-view.tsx";
import { checkTicketStatus } from "./actions.ts";
import { checkTicketStatusTool } from "./check-ticket-status.tool.ts";
import { useShowTicket } from "./use-show-ticket.ts";

export function CheckForm(): ReactNode {
  const form = useToolForm(checkTicketStatusTool, checkTicketStatus, { onSuccess: useShowTicket() });
  return (
    <ToolFormView
      form={form}
      quiet
      submitLabel="Check status"
      done={({ reference, status }) => `Ticket ${reference}: ${STATUSES[status]}.`}
    >
      <div className="pair">
        <Input name="reference" label="Reference" autoComplete="off" spellCheck={false} />
        <Input name="email" label="Email on the ticket" type="email" autoComplete="email" />
      </div>
    </ToolFormView>
  );
}
