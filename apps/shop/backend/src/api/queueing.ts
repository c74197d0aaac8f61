// Medusa has one thread. Given a room's writes all at once, it would finish them all at once and too late.
import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { Modules } from "@medusajs/framework/utils";
import { impatientQueue } from "../lib/impatient-queue.ts";

/** Enough to keep the thread busy while PostgreSQL answers. More would only slow each of them. */
const WRITES_AT_ONCE = 4;
const LONGEST_WAIT_MS = 60_000;
const USUAL_WAIT_MS = 20_000;

const writes = impatientQueue(WRITES_AT_ONCE);

/** How long the request may wait to start. The storefront leaves itself time to hear how it ended. */
function patienceOf(req: MedusaRequest): number {
  const asked = Number(req.get("x-start-within-ms"));
  return asked > 0 ? Math.min(asked, LONGEST_WAIT_MS) : USUAL_WAIT_MS;
}

/** Passes the request on, and resolves once it is answered. That may be long after its caller has hung up. */
export function untilAnswered(res: MedusaResponse, next: MedusaNextFunction): Promise<void> {
  return new Promise((resolve) => {
    // A response whose connection has closed emits no event when it ends.
    res.end = new Proxy(res.end.bind(res), {
      apply(end, _this, parts) {
        resolve();
        return Reflect.apply(end, res, parts);
      },
    });
    // Nothing is started for a caller who has given up.
    if (res.closed) res.end();
    else next();
  });
}

/** Runs `answer` once the visitor's earlier writes have ended, in any process. If they take too long, says so. */
export async function afterEarlierWrites(
  req: MedusaRequest,
  res: MedusaResponse,
  visitor: string,
  answer: () => Promise<void>,
): Promise<void> {
  try {
    await req.scope
      .resolve(Modules.LOCKING)
      .execute(`writes:${visitor}`, answer, { timeout: patienceOf(req) / 1000 });
  } catch (error) {
    if (Object(error).message !== "Timed-out acquiring lock.") throw error;
    res.status(423).json({ message: "An earlier write is not finished" });
  }
}

/** Lets a write through in its turn, or answers 429 without having begun it. */
export async function queueWrites(
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const [, resource, id] = /^\/store\/(carts|visitors|order-numbers)\/([^/?]+)/.exec(req.originalUrl) ?? [];
  if (!id || req.method === "GET") return next();

  const deadline = performance.now() + patienceOf(req);
  const enqueue = async (): Promise<void> => {
    const wasRun = await writes(() => untilAnswered(res, next), deadline - performance.now());
    if (!wasRun) res.status(429).json({ message: "Too many writes are waiting" });
  };
  await (resource === "visitors" ? afterEarlierWrites(req, res, id, enqueue) : enqueue());
}
