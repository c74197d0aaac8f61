"use client";

import { useTool, useToolForm } from "@webmcp-reference/webmcp";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { Status } from "#lib/ticket.ts";
import { HiddenReference, TextArea } from "#ui/fields.tsx";
import { ToolFormView } from "#ui/tool-form-view.tsx";
import { closeTicket, reopenTicket, replyToTicket } from "./actions.ts";
import { closeTicketTool } from "./close-ticket.tool.ts";
import { readTicketTool } from "./read-ticket.tool.ts";
import { reopenTicketTool } from "./reopen-ticket.tool.ts";
import { replyToTicketTool } from "./reply-to-ticket.tool.ts";

/** Stays mounted in every state: `enabled` decides which tools exist, so that none vanishes mid-call. */
export function TicketForms({ reference = "", status }: { reference?: string; status?: Status }): ReactNode {
  const router = useRouter();
  const initial = { reference: [reference] };
  const isLive = status === "open" || status === "answered";

  useTool(readTicketTool, {
    enabled: status !== undefined,
    context: { reference, refresh: () => router.refresh() },
  });
  const reply = useToolForm(replyToTicketTool, replyToTicket, { enabled: isLive, initial });
  const close = useToolForm(closeTicketTool, closeTicket, { enabled: isLive, initial });
  const reopen = useToolForm(reopenTicketTool, reopenTicket, { enabled: status === "closed", initial });

  return (
    <>
      <ToolFormView form={reply} submitLabel="Send reply" done={() => "Reply sent."}>
        <HiddenReference />
        <TextArea name="message" label="Reply" rows={3} />
      </ToolFormView>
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
