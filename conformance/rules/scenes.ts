// Arrangements that rules in several areas start from.
import type { Doc, FrameOptions } from "../harness/doc.ts";
import type { Registration } from "../harness/page/types.ts";
import type { Scene } from "../harness/rule.ts";

/** A frame that may use the API: cross-origin unless the options say otherwise. */
export function allowedFrame({ top, origins }: Scene, options: FrameOptions = {}): Promise<Doc> {
  return top.embed({ origin: origins.other, allow: "tools", ...options });
}

/** What exposedTo or fromOrigins needs in order to reach `other`: nothing within one origin. */
function toReach(other: Doc, from: Doc): string[] | undefined {
  return other.origin === from.origin ? undefined : [other.origin];
}

/** A frame that has registered "a" and exposed it to the top page. */
export async function frameWithTool(
  scene: Scene,
  options: FrameOptions = {},
  extra: Registration = {},
): Promise<Doc> {
  const frame = await allowedFrame(scene, options);
  await frame.page.register("a", { exposedTo: toReach(scene.top, frame), ...extra });
  return frame;
}

/** Records a document's events, for a change that another document is about to make. */
export async function listening(opening: Doc | Promise<Doc>): Promise<Doc> {
  const doc = await opening;
  await doc.page.listen();
  // A browser may connect a document only at its first use of the API, which the change could overtake.
  await doc.page.flush();
  return doc;
}

export interface Signals {
  removable?: boolean;
  cancellable?: boolean;
}

/** Leaves `caller` with a pending call to the tool "slow", whose callback has started in `owner`. */
export async function callInFlight(
  caller: Doc,
  owner: Doc,
  { removable, cancellable }: Signals = {},
): Promise<void> {
  await owner.page.hold("slow", { exposedTo: toReach(caller, owner), removable });
  await caller.page[cancellable ? "beginCancellable" : "begin"]("slow", toReach(owner, caller));
  await owner.page.held();
}

export function finishCall(owner: Doc): Promise<void> {
  return owner.run(async (page) => (await page.held()).finish({ done: true }));
}

export function pendingResult(caller: Doc): Promise<unknown> {
  return caller.run((page) => page.result(page.pending));
}

/** Finishes the held call and tells whether the caller gets its result. A later call to the owner is the barrier. */
export async function deliversResult(caller: Doc, owner: Doc): Promise<boolean> {
  await finishCall(owner);
  await owner.run(
    (page, exposedTo) => page.fate(page.register("barrier", { exposedTo })),
    toReach(caller, owner),
  );
  await caller.run(
    (page, fromOrigins) => page.fate(page.use("barrier", fromOrigins)),
    toReach(owner, caller),
  );
  return caller.run((page) =>
    Promise.race([
      page.pending.then(
        () => true,
        () => false,
      ),
      page.flush().then(() => false),
    ]),
  );
}

export function keptResult(caller: Doc): Promise<unknown> {
  return caller.run((page) => page.result(page.call(page.kept)));
}

/** Whether the signal of the owner's held call aborts. */
export function signalAborts(owner: Doc): Promise<boolean> {
  return owner.run(async (page) => {
    const { signal } = await page.held();
    return page.until(() => signal?.aborted);
  });
}

/** The outcome of a registration in a document, which tells whether policy allows it. */
export function registration(doc: Doc): Promise<unknown> {
  return doc.run((page) => page.outcome(page.register("probe")));
}

/** Markup for a form tool named "form" with one text field, "q". */
export function formMarkup(attributes: string): string {
  return `<form toolname="form" tooldescription="A test form" ${attributes}><input name="q"><button>Go</button></form>`;
}

/** Forms become tools in a later task. */
export async function formListed(doc: Doc): Promise<void> {
  await doc.run((page) =>
    page.waitFor("the form to be listed", async () => (await page.names()).includes("form")),
  );
}

export function jsonLd(json: string): string {
  return `<script type="application/ld+json">${json}</script>`;
}
