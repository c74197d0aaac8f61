import { Search } from "lucide-react";
import type { ReactNode, SubmitEvent } from "react";
import type { Menu } from "#lib/workshop.ts";
import { Problem } from "#ui/problem.tsx";
import { MonthGrid } from "./month-grid.tsx";
import { SlotList } from "./slot-list.tsx";
import type { Picker } from "./use-picker.ts";

/** `children` joins the row of filters. */
export function SlotPicker({
  picker,
  menu,
  current,
  children,
}: {
  picker: Picker;
  menu: Menu;
  /** The start of a booking that is being moved. */
  current?: string;
  children?: ReactNode;
}): ReactNode {
  const { calendar, query, problem, change } = picker;
  const staff = menu.services.find(({ id }) => id === query.service)?.staff ?? [];
  // What a person picks or types here is in Portland time, whatever zone an agent searched in before.
  const searchFor = (when: string): void => change({ when, timeZone: undefined });

  const onSubmit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    searchFor(event.currentTarget.when.value);
  };

  return (
    <div className="@container grid content-start gap-3">
      <div className="flex flex-wrap gap-3 *:min-w-36 *:flex-1">
        {children}
        <label className="field">
          Mechanic
          <select
            value={query.staff ?? ""}
            onChange={(event) => change({ staff: event.target.value || undefined })}
          >
            <option value="">Anyone</option>
            {staff.map(({ id, name, role }) => (
              <option key={id} value={id}>
                {name}, {role.toLowerCase()}
              </option>
            ))}
          </select>
        </label>
        <form onSubmit={onSubmit} className="flex min-w-60! items-end">
          <label className="field flex-1">
            When, in your words
            <input name="when" placeholder="next Tuesday afternoon" autoComplete="off" />
          </label>
          <button
            aria-label="Find times"
            className="grid size-11 cursor-pointer place-items-center bg-ink text-white"
          >
            <Search className="size-5" />
          </button>
        </form>
      </div>
      <Problem failure={problem} />
      <div className="grid gap-x-6 gap-y-2 @lg:grid-cols-[18rem_1fr]">
        <MonthGrid calendar={calendar} onPick={searchFor} />
        <SlotList picker={picker} current={current} />
      </div>
    </div>
  );
}
