import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { ContainerRegistrationKeys, generateJwtToken } from "@medusajs/framework/utils";
import { ownDemoCustomer } from "../../../../../lib/demo-customer.ts";

/** Signs the visitor in to a copy of the demo customer. The copy has no password, so nobody else can. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const actor_id = await ownDemoCustomer(req.scope, String(req.params.visitor));
  const { http } = req.scope.resolve(ContainerRegistrationKeys.CONFIG_MODULE).projectConfig;
  const token = generateJwtToken(
    { actor_id, actor_type: "customer" },
    { secret: http.jwtSecret, expiresIn: http.jwtExpiresIn },
  );
  res.json({ token });
}
