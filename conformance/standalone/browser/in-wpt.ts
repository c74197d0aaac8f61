import { PreconditionFailed } from "../../harness/errors.ts";
import { page } from "../../harness/page/page.ts";
import { compile, encode } from "../../harness/page/protocol.ts";
import { Stage } from "./stage.ts";
import { type Site, urlOf } from "./url.ts";
import { canonical, readyToLeave } from "./values.ts";
import { type HostInfo, originsFrom } from "./wpt-origins.ts";

interface Prerequisite {
  title: string;
  needs?: string[];
  headers?: Record<string, string>;
  expected: unknown;
  steps(this: void): Promise<unknown>;
}

declare const PREREQUISITES: Record<string, Prerequisite>;
declare const OptionalFeatureUnsupportedError: ErrorConstructor;
declare function get_host_info(): HostInfo;
declare function setup(properties: object): void;
declare function assert_equals(actual: unknown, expected: unknown, description: string): void;
declare function assert_implements(condition: unknown, description: string): void;

const helpersUrl = document.currentScript?.getAttribute("src") ?? "";

const site: Site = {
  get origins() {
    return originsFrom(get_host_info());
  },
  documentPath: new URL("document.html", new URL(helpersUrl, document.baseURI)).pathname,
  async markup(id) {
    const text = await (await fetch(site.documentPath)).text();
    const src = site.documentPath.replace(/document\.html$/, "helpers.js");
    return text.replace('src="helpers.js" data-id=""', `src="${src}" data-id="${id}"`);
  },
};

export function newScene(): Stage {
  return new Stage(site);
}

export function assert_json_equals(actual: unknown, expected: unknown, description: string): void {
  assert_equals(canonical(actual), canonical(expected), description);
}

/** Tries each behaviour that a test builds on, in a frame of its own. Without them the test would say nothing. */
export async function assert_prerequisites(ids: string[], tried = new Set<string>()): Promise<void> {
  for (const id of ids) {
    const prerequisite = PREREQUISITES[id];
    if (!prerequisite) throw new Error(`There is no prerequisite ${id}`);
    if (tried.has(id)) continue;
    await assert_prerequisites(prerequisite.needs ?? [], tried.add(id));
    const frame = await newScene().top.embed({ headers: prerequisite.headers });
    const actual = await frame.run(prerequisite.steps).catch(String);
    await frame.remove();
    assert_implements(canonical(actual) === canonical(prerequisite.expected), `${id}: ${prerequisite.title}`);
    await page.flush();
  }
}

/** Runs steps in a window that has no opener, since only such a page can enter BFCache. */
export function inOwnWindow(steps: () => Promise<unknown>): Promise<unknown> {
  const channel = new BroadcastChannel(crypto.randomUUID());
  open(urlOf(site, {}, { channel: channel.name, steps: String(steps) }), "_blank", "noopener");
  return new Promise((resolve, reject) => {
    channel.onmessage = ({ data: { value, error, unmet } }) => {
      if (error === undefined) resolve(JSON.parse(value));
      else reject(unmet ? new PreconditionFailed(error) : new Error(error));
    };
  });
}

/** The other end of `inOwnWindow`. */
async function runAsOwnWindow(query: URLSearchParams): Promise<void> {
  const [channel, steps] = [query.get("channel"), query.get("steps")];
  if (!channel || !steps) return;
  const reply = await readyToLeave()
    .then(() => compile(steps)())
    .then(
      (value) => ({ value: encode(value) }),
      (error: Error) => ({ error: error.message, unmet: error instanceof PreconditionFailed }),
    );
  new BroadcastChannel(channel).postMessage(reply);
  close();
}

void runAsOwnWindow(new URLSearchParams(location.search));

if ("promise_test" in window) {
  // The tests that care about uncaught errors read `page.uncaught`.
  setup({ allow_uncaught_exception: true });
  // So that steps which cannot be set up give PRECONDITION_FAILED, not FAIL.
  Object.setPrototypeOf(PreconditionFailed.prototype, OptionalFeatureUnsupportedError.prototype);
}
