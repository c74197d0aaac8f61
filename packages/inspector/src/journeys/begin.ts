import { messageOf } from "../json.ts";
import type { Model } from "../model.ts";
import type { Journey } from "./format.ts";
import type { Playing } from "./step.ts";

/** Has the site set itself up, then loads the journey's start. A fault throws. */
export async function begin({ model, run, signal }: Playing, { setUp, start }: Journey): Promise<void> {
  if (setUp) await setUpSite(model);
  signal.throwIfAborted();
  run.isStarting = false;
  model.changed();
  // Without storage the run would not survive the page load.
  if (start && model.storage) loadAfresh(model, start);
}

async function setUpSite(model: Model): Promise<void> {
  const { setUp } = model.options;
  if (!setUp) throw new Error("This journey has a setUp, so the inspector needs its setUp option.");
  model.untouched = false;
  model.waitingFor = { text: "Setting the site up", byHand: false };
  model.changed();
  try {
    await setUp();
  } catch (cause) {
    throw new Error(`The site could not be set up. ${messageOf(cause)}`, { cause });
  } finally {
    model.waitingFor = undefined;
  }
}

function loadAfresh(model: Model, start: string): void {
  const url = URL.parse(start, location.href);
  if (url?.origin !== location.origin) throw new Error(`The start, ${start}, is not on this site.`);
  const isSamePage = url.pathname === location.pathname && url.search === location.search;
  if (isSamePage && model.untouched) return;
  model.leavingSince = Date.now();
  if (isSamePage) location.reload();
  else location.assign(url);
}
