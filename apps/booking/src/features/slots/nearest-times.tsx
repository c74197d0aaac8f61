import type { ReactNode } from "react";
import { BothTimes } from "#features/time/both-times.tsx";
import type { SlotSummary } from "./openings.ts";
import type { Picker } from "./use-picker.ts";

export function NearestTimes({ slots, picker }: { slots: SlotSummary[]; picker: Picker }): ReactNode {
  return (
    <ul aria-label="Nearest free times" className="text-sm empty:hidden">
      {slots.map((slot) => (
        <li key={`${slot.start} ${slot.staff}`}>
          <button type="button" className="link mt-1 py-1 text-left" onClick={() => picker.goTo(slot)}>
            <BothTimes start={slot.start} /> with {slot.staff}
          </button>
        </li>
      ))}
    </ul>
  );
}
