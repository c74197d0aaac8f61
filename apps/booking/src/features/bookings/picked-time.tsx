import type { ReactNode } from "react";
import type { SlotSummary } from "#features/slots/openings.ts";

export function PickedTime({ slot }: { slot: SlotSummary | undefined }): ReactNode {
  return (
    <p className="w-full self-center text-sm @4xl:w-80">
      <span className="label">Your slot</span>
      {slot ? (
        <strong>
          {slot.time} with {slot.staff}
        </strong>
      ) : (
        "Pick a time above."
      )}
    </p>
  );
}
