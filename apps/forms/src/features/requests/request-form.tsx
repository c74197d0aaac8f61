"use client";

import { discardDraft } from "@webmcp-reference/site-kit/drafts";
import { KeepDraft } from "@webmcp-reference/site-kit/keep-draft";
import { useToolForm, type FormValues } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { SentNote } from "#features/tickets/sent-note.tsx";
import { useShowTicket } from "#features/tickets/use-show-ticket.ts";
import { valuesOf } from "#lib/options.ts";
import { TEAM_FOR, TEAMS, TOPICS } from "#lib/ticket.ts";
import { Input, Select, TextArea } from "#ui/fields.tsx";
import { SubmissionField } from "#ui/submission-field.tsx";
import { ToolFormView } from "#ui/tool-form-view.tsx";
import { createSupportRequest } from "./actions.ts";
import { createSupportRequestTool } from "./create-support-request.tool.ts";

const DRAFT = "request";

export function RequestForm({ initial }: { initial: FormValues }): ReactNode {
  const showTicket = useShowTicket();
  const form = useToolForm(createSupportRequestTool, createSupportRequest, {
    initial,
    onSuccess(ticket) {
      discardDraft(DRAFT);
      showTicket(ticket);
    },
  });
  const topic = valuesOf(TOPICS).find((known) => form.values.topic?.includes(known));
  return (
    <ToolFormView
      form={form}
      submitLabel="Send request"
      done={({ reference }) => `Request sent. Its reference is ${reference}.`}
    >
      <div className="pair">
        <Input name="name" label="Name" autoComplete="name" dir="auto" />
        <Input name="email" label="Email" type="email" autoComplete="email" />
      </div>
      <div className="pair">
        <Select
          name="topic"
          label="Topic"
          options={TOPICS}
          prompt="Choose one"
          hint={topic && `Goes to the ${TEAMS[TEAM_FOR[topic]]} team.`}
        />
        <Input name="orderNumber" label="Order number" />
      </div>
      <TextArea name="message" label="Message" hint="Never include a card number or a password." />
      <KeepDraft name={DRAFT} />
      <SubmissionField result={form.result} />
      {form.result?.ok && <SentNote {...form.result} />}
    </ToolFormView>
  );
}
