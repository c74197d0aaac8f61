import type { ReactNode } from "react";
import type { Picker } from "#features/slots/use-picker.ts";
import { BothTimes } from "#features/time/both-times.tsx";

export function PickedTime({ picker: { slot }, note }: { picker: Picker; note?: string }): ReactNode {
  return (
    <p aria-live="polite" className="w-full self-center text-sm @4xl:w-80">
      <span className="label">Your slot</span>
      {slot ? (
        <>
          <strong>
            <BothTimes start={slot.start} /> with {slot.staff}
          </strong>
          {note && <span className="block text-steel"> {note}</span>}
        </>
      ) : (
        "Pick a time above."
      )}
    </p>
  );
}
