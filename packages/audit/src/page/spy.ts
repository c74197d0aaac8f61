// The functions of this folder go into the audited page as source text, so each may use only its arguments and globals.
import type { DocumentFacts, LostTool } from "../site.ts";
import { type Caller, createCaller } from "./caller.ts";
import { offerDeadNames, watchDeadNames } from "./dead-names.ts";
import { watchRoots } from "./elements.ts";
import { readForms } from "./forms.ts";
import { watchRegistrations } from "./registrations.ts";
import { type ScreenWatcher, watchScreen } from "./screen.ts";
import { watchStorage } from "./storage.ts";
import { PROBE_TAGS, watchTags } from "./tags.ts";
import { watchTimers } from "./timers.ts";

export type PageEvent =
  | { kind: "stored"; store: string; key: string; value: string; isNew: boolean }
  | { kind: "markup"; tag: string }
  | { kind: "routine"; url: string }
  | { kind: "started"; name: string; hasSignal: boolean }
  | { kind: "returned"; name: string; value: "json" | "nothing" | "other"; json?: string }
  | { kind: "threw"; name: string; error: string };

/** Sends an event out at once, so that a navigation cannot lose it. */
export type Tell = (event: PageEvent) => void;

export interface Spy extends Omit<Caller, "list">, ScreenWatcher {
  progress(): Promise<{ origin: string; names: string[]; hasTimers: boolean }>;
  facts(): Promise<DocumentFacts>;
  lostTools(): LostTool[];
}

export const SPY = "__webmcpAudit";
/** What the injected polyfill is called in a stack trace. */
export const POLYFILL = "webmcp-audit-polyfill";
export const TELL = "__webmcpAuditTell";

const PARTS = {
  createCaller,
  offerDeadNames,
  readForms,
  watchDeadNames,
  watchRegistrations,
  watchRoots,
  watchScreen,
  watchStorage,
  watchTags,
  watchTimers,
};

interface Setup {
  polyfillName: string;
  tags: string[];
  offersDeadNames: boolean;
}

function createSpy(parts: typeof PARTS, tell: Tell, { polyfillName, tags, offersDeadNames }: Setup): Spy {
  parts.watchTags(tell, tags);
  const findAll = parts.watchRoots();
  const registrations = parts.watchRegistrations(tell, polyfillName);
  const lost = offersDeadNames ? parts.offerDeadNames() : [];
  const deadNames = parts.watchDeadNames();
  const timers = parts.watchTimers(tell, () => compareStorage());
  const caller = parts.createCaller();
  const screen = parts.watchScreen(findAll);
  const compareStorage = parts.watchStorage((event) => timers.isRoutine() || tell(event));

  return {
    call: (name, input) => (timers.endLoading(), caller.call(name, input)),
    cancel: () => (compareStorage(), caller.cancel()),
    mark: () => (compareStorage(), screen.mark()),
    look: () => (compareStorage(), screen.look()),
    progress: async () => ({
      names: [...(await caller.list()), ...lost].map(({ name }) => name),
      hasTimers: timers.arePending(),
      origin: window.origin,
    }),
    lostTools: () => lost,
    facts: async () => ({
      url: location.href,
      origin: window.origin,
      isTop: window === window.top,
      isSecure: isSecureContext,
      listed: await caller.list(),
      registrations,
      forms: parts.readForms(findAll),
      deadNames: [...deadNames],
      // A link with one of these attributes is a button, or one that the site asks robots to leave alone.
      links: findAll<HTMLAnchorElement>(
        "a[href]:not([download], [rel~=nofollow], [onclick], [data-method], [data-turbo-method], [data-confirm], [role=button])",
      ).map(({ href, textContent }) => ({ href: String(href), label: textContent.trim().slice(0, 80) })),
    }),
  };
}

/** The script that goes into every document before the site's own. */
export function spySource(offersDeadNames: boolean): string {
  const parts = Object.entries(PARTS).map(([name, part]) => `${name}: ${String(part)}`);
  const setup: Setup = { polyfillName: POLYFILL, tags: PROBE_TAGS, offersDeadNames };
  const spy = `(${String(createSpy)})({${parts.join()}}, (event) => void ${TELL}(event), ${JSON.stringify(setup)})`;
  return `Object.defineProperty(window, "${SPY}", { value: ${spy} });`;
}
