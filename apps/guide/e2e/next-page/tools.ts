import * as z from "zod/mini";
import { defineFormTool } from "@/webmcp";

export const chargeInput = z.object({
  price: z.pipe(
    z.number(),
    z.transform((dollars) => dollars * 100),
  ),
});

export const leaveForm = defineFormTool({
  name: "leave_by_form",
  title: "Leave",
  description: "Leaves.",
  autosubmit: true,
  input: z.object({ to: z.string() }),
});
