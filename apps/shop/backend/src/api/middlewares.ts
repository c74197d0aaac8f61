import {
  authenticate,
  defineMiddlewares,
  validateAndTransformBody,
  type MedusaNextFunction,
  type MedusaRequest,
  type MedusaResponse,
  type MedusaStoreRequest,
} from "@medusajs/framework/http";
import { findOrCreateGuest } from "../lib/delivery.ts";
import { findOriginal } from "../lib/demo-customer.ts";
import { inSettledTurn } from "../lib/recovery.ts";
import { answerError, logRequest } from "./logging.ts";
import { queueWrites, untilAnswered } from "./queueing.ts";
import {
  AddItems,
  CancelOrder,
  HandOver,
  PlaceOrder,
  SetDelivery,
  SetQuantity,
  WriteReview,
} from "./validators.ts";

/** Makes Medusa's own cart routes wait in the same line as ours, so none can slip between an approval and its order. */
async function waitForCart(req: MedusaRequest, res: MedusaResponse, next: MedusaNextFunction): Promise<void> {
  await inSettledTurn(req.scope, String(req.params.id), () => untilAnswered(res, next));
}

/** Medusa looks for a guest and then creates one, so two carts that get the same new address at once collide. */
async function ensureGuest(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const { email } = req.validatedBody as { email?: string };
  if (email) await findOrCreateGuest(req.scope, email);
  next();
}

/** The seed runs before the server starts, so one look-up serves every request. */
let shared: { id?: string } | undefined;

/** A token for the seeded demo customer itself would be shared by strangers, so it counts as none. */
async function ignoreSharedToken(
  req: MedusaRequest & Pick<MedusaStoreRequest, "auth_context">,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const customerId = req.auth_context?.actor_id;
  if (customerId) shared ??= { id: (await findOriginal(req.scope))?.id };
  if (customerId && customerId === shared?.id) {
    delete req.auth_context;
    delete req.headers.authorization;
  }
  next();
}

const signedIn = authenticate("customer", "bearer");

export default defineMiddlewares({
  errorHandler: answerError,
  routes: [
    { matcher: "/auth", middlewares: [logRequest] },
    { matcher: "/store", middlewares: [logRequest, queueWrites, ignoreSharedToken] },
    { matcher: "/store/carts/:id", methods: ["POST"], middlewares: [ensureGuest, waitForCart] },
    { matcher: "/store/carts/:id/*", methods: ["POST", "DELETE"], middlewares: [waitForCart] },
    {
      matcher: "/store/carts/:id/delivery",
      methods: ["POST"],
      middlewares: [validateAndTransformBody(SetDelivery)],
    },
    {
      matcher: "/store/carts/:id/lines/:line",
      methods: ["POST"],
      middlewares: [validateAndTransformBody(SetQuantity)],
    },
    {
      matcher: "/store/visitors/:visitor/items",
      methods: ["POST"],
      middlewares: [validateAndTransformBody(AddItems)],
    },
    {
      matcher: "/store/visitors/:visitor/order",
      methods: ["POST"],
      middlewares: [validateAndTransformBody(PlaceOrder)],
    },
    {
      matcher: "/store/order-numbers/:number/cancel",
      methods: ["POST"],
      middlewares: [validateAndTransformBody(CancelOrder)],
    },
    {
      matcher: "/store/reviews/:product",
      methods: ["POST"],
      middlewares: [signedIn, validateAndTransformBody(WriteReview)],
    },
    { matcher: "/store/reviews/:product/mine", middlewares: [signedIn] },
    {
      matcher: "/store/hand-over",
      methods: ["POST"],
      middlewares: [signedIn, validateAndTransformBody(HandOver)],
    },
    { matcher: "/store/wishlist*", middlewares: [signedIn] },
  ],
});
