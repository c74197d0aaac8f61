import type { Doc } from "../../harness/doc.ts";
import { required, type Scene } from "../../harness/rule.ts";
import { CROSS_ORIGIN, TOOLCHANGE } from "../prerequisites.ts";
import { listening } from "../scenes.ts";

// allow × exposedTo × fromOrigins, in each direction: what the caller hears, lists and can run.
const DIRECTIONS = ["parent-calls-child", "child-calls-parent", "sibling-calls-sibling"] as const;
type Direction = (typeof DIRECTIONS)[number];

/** `allowed` applies to the child, or with siblings to the caller. */
async function arrange(
  { top, origins }: Scene,
  direction: Direction,
  allowed: boolean,
): Promise<{ owner: Doc; caller: Doc }> {
  const child = await top.embed({ origin: origins.crossSite, allow: allowed ? "tools" : undefined });
  if (direction === "parent-calls-child") return { owner: child, caller: top };
  if (direction === "child-calls-parent") return { owner: top, caller: child };
  return { owner: await top.embed({ origin: origins.other, allow: "tools" }), caller: child };
}

const BOTH = [true, false];
const cells = DIRECTIONS.flatMap((direction) =>
  BOTH.flatMap((allowed) =>
    BOTH.flatMap((exposed) => BOTH.map((requested) => ({ direction, allowed, exposed, requested }))),
  ),
);

export default cells.map(({ direction, allowed, exposed, requested }) => {
  const conditions = Object.entries({ allowed, exposed, requested }).map(([word, holds]) =>
    holds ? word : `not ${word}`,
  );
  const heard = allowed && exposed ? 1 : 0;
  const withheld = !allowed && direction !== "parent-calls-child" ? "NotAllowedError" : "not listed";
  return required({
    name: [direction, ...conditions].join(" ").replaceAll(" ", "-"),
    title: `The ${direction.replace("-calls-", " calls the ")}: ${conditions.join(", ")}.`,
    covers: ["G4", "C2", "P2"],
    generated: true,
    needs: [CROSS_ORIGIN, TOOLCHANGE],
    expected: { heard, call: allowed && exposed && requested ? { ran: "a" } : withheld },
    run: async (scene) => {
      const { owner, caller } = await arrange(scene, direction, allowed);
      await listening(caller);
      await owner.run(
        (page, exposedTo) => page.fate(page.register("a", { exposedTo })),
        exposed ? [caller.origin] : undefined,
      );
      return {
        heard: await caller.page.count("toolchange", heard),
        call: await caller.run(
          (page, fromOrigins) =>
            page.context.getTools({ fromOrigins }).then(
              ([tool]) => (tool ? page.result(page.call(tool)) : "not listed"),
              (error: Error) => error.name,
            ),
          requested ? [owner.origin] : undefined,
        ),
      };
    },
  });
});
