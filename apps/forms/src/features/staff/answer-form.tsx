"use client";

import { useToolForm } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { HiddenReference, TextArea } from "#ui/fields.tsx";
import { ToolFormView } from "#ui/tool-form-view.tsx";
import { answerTicket } from "./actions.ts";
import { answerTicketTool } from "./answer-ticket.tool.ts";

export function AnswerForm({ reference = "", enabled }: { reference?: string; enabled: boolean }): ReactNode {
  const form = useToolForm(answerTicketTool, answerTicket, { enabled, initial: { reference: [reference] } });
  return (
    <ToolFormView form={form} submitLabel="Send answer" done={() => "Answer sent."}>
      <HiddenReference />
      <TextArea name="message" label="Answer" rows={4} />
    </ToolFormView>
  );
}
