import { defineFormTool, described } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { oneOf } from "#lib/options.ts";
import { STEP_TITLES } from "./claim.ts";

export const warrantyGoToStepTool = defineFormTool({
  name: "warranty_go_to_step",
  title: "Warranty claim: go to a step",
  description:
    "Goes back to a step of the warranty claim, keeping every answer, and offers that step's tool. After a claim is sent, it starts a new one.",
  autosubmit: true,
  input: z.object({ step: described(oneOf(STEP_TITLES), "The step to show.") }),
});
