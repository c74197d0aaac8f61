import type { MedusaContainer } from "@medusajs/framework/types";
import { unfinished } from "../modules/unfinished/service.ts";
import { finishCancellation } from "./cancellation.ts";
import { inTurn } from "./in-turn.ts";
import { logFailure } from "./log.ts";
import { isPlaced, undoCompletion } from "./undo-completion.ts";

/**
 * Takes the turn of a cart or an order, and first mends what a crash left of it. Whoever was at work held
 * the same turn, so work that is still unfinished here has been abandoned.
 */
export function inSettledTurn<T>(container: MedusaContainer, id: string, job: () => Promise<T>): Promise<T> {
  return inTurn(container, id, async () => {
    const [work] = await unfinished(container).listUnfinishedWorks({ id });
    if (work?.kind === "cancellation") await finishCancellation(container, id);
    if (work?.kind === "completion" && !(await isPlaced(container, id))) await undoCompletion(container, id);
    if (work) await unfinished(container).deleteUnfinishedWorks(id);
    return job();
  });
}

export async function settleAll(container: MedusaContainer): Promise<void> {
  const works = await unfinished(container).listUnfinishedWorks();
  await Promise.all(
    works.map(({ id, kind }) =>
      inSettledTurn(container, id, () => Promise.resolve()).catch((error: unknown) =>
        logFailure(container, `An unfinished ${kind} is left for the next try`, error),
      ),
    ),
  );
}
