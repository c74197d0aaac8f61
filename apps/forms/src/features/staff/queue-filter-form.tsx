"use client";

import { useTool, useToolForm } from "@webmcp-reference/webmcp";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Input, Select } from "#ui/fields.tsx";
import { ToolFormView } from "#ui/tool-form-view.tsx";
import { listTickets } from "./actions.ts";
import {
  listTicketsTool,
  queueUrl,
  STATUS_FILTERS,
  TEAM_FILTERS,
  type QueueFilter,
} from "./list-tickets.tool.ts";
import { openTicketTool } from "./open-ticket.tool.ts";

export function QueueFilterForm({ filter, selected }: { filter: QueueFilter; selected?: string }): ReactNode {
  const router = useRouter();
  const show = (shown: QueueFilter, ticket?: string): void =>
    router.push(queueUrl(shown, ticket), { scroll: false });

  useTool(openTicketTool, { context: { select: (reference) => show(filter, reference) } });
  const form = useToolForm(listTicketsTool, listTickets, {
    initial: { query: [filter.query ?? ""], status: [filter.status ?? "all"], team: [filter.team ?? "all"] },
    // Back and Forward change the filter without the form.
    resetKey: queueUrl(filter),
    onSuccess: (list) => show(list, selected),
  });
  // Without JavaScript the same controls make the same address, as a plain GET.
  // After Back the browser would restore what was last chosen, and not what the list shows.
  const formProps = { ...form.formProps, action: "/staff", autoComplete: "off" };

  return (
    <ToolFormView
      form={{ ...form, formProps }}
      quiet
      submitLabel="Filter"
      done={({ total }) => `Tickets found: ${total}.`}
    >
      <div className="grid grid-cols-2 gap-3 @md:grid-cols-[3fr_3fr_2fr] [&_.optional]:hidden">
        <div className="col-span-full">
          <Input name="query" label="Search" type="search" placeholder="Name, email, order number or words" />
        </div>
        <Select name="status" label="Status" options={STATUS_FILTERS} />
        <Select name="team" label="Team" options={TEAM_FILTERS} />
        <Input name="page" label="Page" type="number" min={1} />
      </div>
    </ToolFormView>
  );
}
