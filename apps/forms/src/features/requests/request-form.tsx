"use client";

import { useToolForm } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { valuesOf } from "#lib/options.ts";
import { TEAM_FOR, TEAMS, TOPICS } from "#lib/ticket.ts";
import { Input, Select, TextArea } from "#ui/fields.tsx";
import { ToolFormView } from "#ui/tool-form-view.tsx";
import { createSupportRequest } from "./actions.ts";
import { createSupportRequestTool } from "./create-support-request.tool.ts";

export function RequestForm(): ReactNode {
  const form = useToolForm(createSupportRequestTool, createSupportRequest);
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
      {form.result?.ok && (
        <p className="note border-moss bg-moss-soft">
          Sent to the {TEAMS[form.result.team]} team. Keep the reference{" "}
          <strong className="whitespace-nowrap">{form.result.reference}</strong>: with your email, it opens
          the ticket anywhere.
        </p>
      )}
    </ToolFormView>
  );
}
