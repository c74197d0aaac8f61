import { defineTool, ok, type Call } from "@webmcp-reference/webmcp";
import { fetchSlots } from "./fetch-slots.ts";
import { searchInput } from "./schemas.ts";
import type { Calendar } from "./search.ts";

export const findSlotsTool = defineTool({
  name: "find_slots",
  title: "Find free times",
  description:
    "Finds free start times for a service, earliest first, and shows them on the calendar. If none match, gives the nearest.",
  input: searchInput,
  annotations: { readOnlyHint: true, untrustedContentHint: false, consequentialHint: false },
  async execute(
    _input,
    { raw, context, signal, show }: Call<{ showCalendar: (calendar: Calendar) => void }>,
  ) {
    // The signal goes on to the request, so a cancelled call stops its search.
    const result = await fetchSlots(raw, signal);
    if (!result.ok) return result;
    await show(() => context.showCalendar(result.calendar));
    document.getElementById("times")?.scrollIntoView({ block: "nearest" });
    return ok(result.found);
  },
});
