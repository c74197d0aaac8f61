"use client";

import { discardDraft } from "@webmcp-reference/site-kit/drafts";
import { KeepDraft } from "@webmcp-reference/site-kit/keep-draft";
import { useToolForm, type FormAction, type FormTool } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import type { Status, TicketSummary } from "#lib/ticket.ts";
import { HiddenReference, TextArea } from "#ui/fields.tsx";
import { SubmissionField } from "#ui/submission-field.tsx";
import { ToolFormView } from "#ui/tool-form-view.tsx";

interface Props {
  tool: FormTool;
  action: FormAction<TicketSummary>;
  label: "Reply" | "Answer";
  reference?: string;
  status?: Status;
}

/** A customer's reply, or the staff's answer. */
export function MessageForm({ tool, action, label, reference = "", status }: Props): ReactNode {
  const draft = `${label} ${reference}`;
  const enabled = status === "open" || status === "answered";
  const form = useToolForm(tool, action, {
    enabled,
    initial: { reference: [reference] },
    // While the ticket is closed, only the draft holds the text.
    resetKey: String(enabled),
    onSuccess: () => discardDraft(draft),
  });
  return (
    <ToolFormView form={form} submitLabel={`Send ${label.toLowerCase()}`} done={() => `${label} sent.`}>
      <HiddenReference />
      <TextArea name="message" label={label} rows={4} />
      <KeepDraft name={draft} />
      <SubmissionField result={form.result} />
    </ToolFormView>
  );
}
