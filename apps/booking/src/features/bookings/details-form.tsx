import { discardDraft } from "@webmcp-reference/site-kit/drafts";
import { KeepDraft } from "@webmcp-reference/site-kit/keep-draft";
import { useToolButton } from "@webmcp-reference/webmcp";
import type { ReactNode, SubmitEvent } from "react";
import type { Picker } from "#features/slots/use-picker.ts";
import type { Booked } from "./book-actions.ts";
import { bookAppointmentTool } from "./book-appointment.tool.ts";
import { PickedTime } from "./picked-time.tsx";
import { SlotRefusal } from "./slot-refusal.tsx";

export const DETAILS_DRAFT = "booking details";

export function DetailsForm({
  picker,
  onBooked,
}: {
  picker: Picker;
  onBooked: (booked: Booked) => void;
}): ReactNode {
  const { run, isPending, failure } = useToolButton(bookAppointmentTool, {
    context: { showBooking: onBooked },
  });
  const { slot, query, change } = picker;

  const submit = async (event: SubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    if (!slot) return;
    const { customer, email } = event.currentTarget;
    const result = await run({
      service: query.service,
      start: slot.start,
      // Not the slot's mechanic: for one who chose "Anyone", another will do if that one has just been taken.
      staff: query.staff,
      name: customer.value,
      email: email.value,
    });
    if (result.ok) discardDraft(DETAILS_DRAFT);
    else if (result.code === "conflict") change({});
  };

  return (
    <form onSubmit={(event) => void submit(event)} className="tear-off grid gap-3">
      <KeepDraft name={DETAILS_DRAFT} />
      <SlotRefusal failure={failure} picker={picker} />
      <div className="flex flex-wrap items-end gap-3">
        <PickedTime picker={picker} note={query.staff ? undefined : "Or with whoever else is free then."} />
        <label className="field min-w-40 flex-1">
          Your name
          <input name="customer" required autoComplete="name" dir="auto" />
        </label>
        <label className="field min-w-40 flex-1">
          Email
          <input name="email" type="email" required autoComplete="email" />
        </label>
        <button className="button" disabled={!slot} aria-busy={isPending}>
          Review and book
        </button>
      </div>
    </form>
  );
}
