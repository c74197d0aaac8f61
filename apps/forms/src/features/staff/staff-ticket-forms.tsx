"use client";

import type { ReactNode } from "react";
import { MessageForm } from "#features/tickets/message-form.tsx";
import { CloseForms, type ShownTicket } from "#features/tickets/ticket-forms.tsx";
import { answerTicket, closeAsStaff, reopenAsStaff } from "./actions.ts";
import { answerTicketTool } from "./answer-ticket.tool.ts";

export function StaffTicketForms(ticket: ShownTicket): ReactNode {
  return (
    <>
      <MessageForm {...ticket} tool={answerTicketTool} action={answerTicket} label="Answer" />
      <CloseForms {...ticket} actions={{ close: closeAsStaff, reopen: reopenAsStaff }} />
    </>
  );
}
