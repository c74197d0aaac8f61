"use client";

import { useToolForm, type FormAction } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import type { Status, TicketSummary } from "#lib/ticket.ts";
import { HiddenReference } from "#ui/fields.tsx";
import { ToolFormView } from "#ui/tool-form-view.tsx";
import { closeTicket, reopenTicket, replyToTicket } from "./actions.ts";
import { closeTicketTool } from "./close-ticket.tool.ts";
import { MessageForm } from "./message-form.tsx";
import { reopenTicketTool } from "./reopen-ticket.tool.ts";
import { replyToTicketTool } from "./reply-to-ticket.tool.ts";

export interface ShownTicket {
  reference?: string;
  status?: Status;
}

/** Stays mounted in every state: `enabled` decides which tools exist, so that none vanishes mid-call. */
export function CloseForms({
  reference = "",
  status,
  actions,
}: ShownTicket & { actions: Record<"close" | "reopen", FormAction<TicketSummary>> }): ReactNode {
  const initial = { reference: [reference] };
  const isLive = status === "open" || status === "answered";
  const close = useToolForm(closeTicketTool, actions.close, { enabled: isLive, initial });
  const reopen = useToolForm(reopenTicketTool, actions.reopen, { enabled: status === "closed", initial });

  return (
    <>
      <ToolFormView
        form={close}
        quiet
        submitLabel="Close ticket"
        question={`Your agent wants to close ${reference}. Staff will stop working on it, unless you reopen it.`}
        done={() => "Ticket closed."}
      >
        <HiddenReference />
      </ToolFormView>
      <ToolFormView form={reopen} quiet submitLabel="Reopen ticket" done={() => "Ticket reopened."}>
        <HiddenReference />
      </ToolFormView>
    </>
  );
}

export function TicketForms(ticket: ShownTicket): ReactNode {
  return (
    <>
      <MessageForm {...ticket} tool={replyToTicketTool} action={replyToTicket} label="Reply" />
      <CloseForms {...ticket} actions={{ close: closeTicket, reopen: reopenTicket }} />
    </>
  );
}
