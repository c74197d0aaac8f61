import { useHydrated } from "@webmcp-reference/webmcp";
import type { ReactNode } from "react";
import { say, sayElsewhere, visitorZone } from "#features/time/say.ts";
import { NearestTimes } from "./nearest-times.tsx";
import type { Picker } from "./use-picker.ts";

/** `current` is the start of a booking that is being moved. */
export function SlotList({ picker, current }: { picker: Picker; current?: string }): ReactNode {
  const { calendar, isSearching, slot: picked, pick } = picker;
  const zone = useHydrated() ? visitorZone() : undefined;
  const [first] = calendar.slots;
  const isElsewhere = first && sayElsewhere(first.start, "clock", zone);

  return (
    <fieldset
      id="times"
      disabled={isSearching}
      aria-busy={isSearching}
      className="min-w-0 transition-opacity disabled:opacity-50"
    >
      <legend className="flex h-9 items-center font-bold" aria-live="polite">
        {say(calendar.day, "day", "UTC")}
      </legend>
      <p className="mb-2 text-xs text-steel">
        Portland time{isElsewhere && `, with yours (${zone?.replaceAll("_", " ")}) beneath`}.
        {calendar.searched && (
          <>
            {" "}
            Marked: <mark className="bg-tint px-1 text-ink">{calendar.searched}</mark>
          </>
        )}
      </p>
      {calendar.nearest && (
        <div className="mb-3 border border-dashed border-steel p-3 text-sm">
          <p className="font-semibold">
            Nothing is free then.{calendar.nearest.length > 0 && " The nearest times are:"}
          </p>
          <NearestTimes slots={calendar.nearest} picker={picker} />
        </div>
      )}
      <div className="grid grid-cols-[repeat(auto-fill,minmax(5.5rem,1fr))] gap-1.5">
        {calendar.slots.map(({ start, staff, isMatch }) => (
          <label
            key={start}
            data-match={isMatch || undefined}
            className="choice px-1 py-1.5 text-center data-match:not-has-checked:border-orange data-match:not-has-checked:bg-tint"
          >
            <input
              type="radio"
              name="start"
              value={start}
              checked={picked?.start === start}
              onChange={() => pick({ start })}
            />
            <span className="block font-mono text-sm font-semibold">{say(start, "clock")}</span>{" "}
            {isElsewhere && (
              <span className="block font-mono text-[0.6875rem]">{say(start, "weekdayClock", zone)} </span>
            )}
            <span className="block text-xs opacity-80">{staff.split(" ")[0]}</span>
            {start === current && <strong className="block text-xs"> Current</strong>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
