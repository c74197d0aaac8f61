import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { REVIEW_MODULE, type ReviewService } from "../../../../../modules/review/index.ts";

export async function GET(req: AuthenticatedMedusaRequest, res: MedusaResponse): Promise<void> {
  const [review = null] = await req.scope
    .resolve<ReviewService>(REVIEW_MODULE)
    .listReviews(
      { product_id: req.params.product, customer_id: req.auth_context.actor_id },
      { select: ["rating", "title", "body"] },
    );
  res.json({ review });
}
