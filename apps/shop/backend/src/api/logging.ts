// Medusa's own logs hold each URL, with the id that opens a cart, and each error's message. These replace them.
import {
  getHttpResponseFromError,
  type MedusaErrorHandlerFunction,
  type MedusaNextFunction,
  type MedusaRequest,
  type MedusaResponse,
} from "@medusajs/framework/http";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";
import { logFailure } from "../lib/log.ts";

/** Such as "POST /store/carts/:id". */
const routeOf = (req: MedusaRequest): string => `${req.method} ${req.route?.path ?? "(no route)"}`;

export function logRequest(req: MedusaRequest, res: MedusaResponse, next: MedusaNextFunction): void {
  const logger = req.scope.resolve(ContainerRegistrationKeys.LOGGER);
  const started = performance.now();
  res.once("finish", () =>
    logger.info(`${routeOf(req)} ${res.statusCode} ${Math.round(performance.now() - started)} ms`),
  );
  next();
}

export const answerError: MedusaErrorHandlerFunction = (error, req, res, _next) => {
  const { statusCode, body } = getHttpResponseFromError(error);
  if (statusCode >= 500) logFailure(req.scope, `${routeOf(req)} failed`, error);
  res.status(statusCode).json(body);
};
