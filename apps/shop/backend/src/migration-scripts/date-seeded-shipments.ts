import type { ExecArgs } from "@medusajs/framework/types";
import { backdateShipments } from "../seed/backdate.ts";

/** The return period starts at shipping, and an earlier seed shipped even its oldest order on the day that it ran. */
export default async function migrate({ container }: ExecArgs): Promise<void> {
  await backdateShipments(container);
}
