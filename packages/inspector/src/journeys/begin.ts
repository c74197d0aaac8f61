import { messageOf } from "../json.ts";
import type { Model } from "../model.ts";
import type { Journey } from "./format.ts";
import type { Playing } from "./step.ts";

/** Has the site set itself up, then loads the journey's start. A fault throws. */
export async function begin(
  { model, signal }: Playing,
  { setUp, start }: Journey,
  onSetUp: () => void,
): Promise<void> {
  if (setUp) await setUpSite(model);
  signal.throwIfAborted();
  onSetUp();
  // Without storage the run would not survive the page load.
  if (start && model.storage) loadAfresh(model, start);
}

async function setUpSite(model: Model): Promise<void> {
  const { setUp } = model.options;
  if (!setUp) throw new Error("This journey has a setUp, so the inspector needs its setUp option.");
  model.send("setUpBegan");
  try {
    await setUp();
  } catch (cause) {
    throw new Error(`The site could not be set up. ${messageOf(cause)}`, { cause });
  } finally {
    model.send("waitEnded");
  }
}

function loadAfresh(model: Model, start: string): void {
  const url = URL.parse(start, location.href);
  if (url?.origin !== location.origin) throw new Error(`The start, ${start}, is not on this site.`);
  const isSamePage = url.pathname === location.pathname && url.search === location.search;
  if (isSamePage && model.state.untouched) return;
  model.send("beganLeaving", Date.now());
  if (isSamePage) location.reload();
  else location.assign(url);
}
