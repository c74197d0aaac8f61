import { useToolButton } from "@webmcp-reference/webmcp";
import type { ReactNode, SubmitEvent } from "react";
import type { Picker } from "#features/slots/use-picker.ts";
import { Problem } from "#ui/problem.tsx";
import type { Booked } from "./book-actions.ts";
import { bookAppointmentTool } from "./book-appointment.tool.ts";
import { PickedTime } from "./picked-time.tsx";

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
      staff: slot.staff,
      name: customer.value,
      email: email.value,
    });
    if (!result.ok && result.code === "conflict") change({});
  };

  return (
    <form onSubmit={(event) => void submit(event)} className="tear-off grid gap-3">
      <Problem>{failure?.error}</Problem>
      <div className="flex flex-wrap items-end gap-3">
        <PickedTime slot={slot} />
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
