import { defineTool, type Call } from "@webmcp-reference/webmcp";
import { listBookings } from "./change-actions.ts";
import { listInput } from "./schemas.ts";

export const listMyBookingsTool = defineTool({
  name: "list_my_bookings",
  title: "List my bookings",
  description: "Lists and shows the bookings made in this browser, earliest first.",
  input: listInput,
  annotations: { readOnlyHint: true, untrustedContentHint: false, consequentialHint: false },
  async execute(_input, { raw, context, show }: Call<{ showBookings: () => void }>) {
    const result = await listBookings(raw);
    if (result.ok) await show(context.showBookings);
    return result;
  },
});
