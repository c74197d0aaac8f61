import { TakeLostFocus } from "@webmcp-reference/site-kit/take-lost-focus";
import type { Failure } from "@webmcp-reference/webmcp";
import { useState, type ReactNode } from "react";
import { NearestTimes } from "#features/slots/nearest-times.tsx";
import type { SlotSummary } from "#features/slots/openings.ts";
import type { Picker } from "#features/slots/use-picker.ts";
import { Problem } from "#ui/problem.tsx";

/** Why a booking or a move failed, with the times that it offers instead. It goes once another slot is picked. */
export function SlotRefusal({
  failure,
  picker,
}: {
  failure: (Failure & { nearest?: SlotSummary[] }) | undefined;
  picker: Picker;
}): ReactNode {
  const [latest, setLatest] = useState({ failure, picked: picker.picked });
  if (latest.failure !== failure) setLatest({ failure, picked: picker.picked });
  if (!failure || latest.picked !== picker.picked) return null;
  return (
    <TakeLostFocus when={!picker.slot}>
      <Problem failure={failure} />
      {failure.nearest && <NearestTimes slots={failure.nearest} picker={picker} />}
    </TakeLostFocus>
  );
}
