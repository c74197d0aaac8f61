// From outside, a write can only be inferred. `certain` is for what has no innocent reading, and `possible` for the rest.
import type { Exchange, Happening } from "../browser/timeline.ts";
import { isRecord, textOf } from "../schema/walk.ts";
import type { Tool } from "../site.ts";
import { isConsequential, READS } from "../text/intent.ts";
import { clip } from "../text/visible.ts";
import { likeness, stemsOf, wordSet } from "../text/words.ts";
import type { Attempt } from "./attempt.ts";
import { parseResult } from "./reply.ts";

export interface Write {
  certainty: "certain" | "possible";
  /** Such as "DELETE /api/notes/1". */
  what: string;
  isRequest: boolean;
  at: number;
}

type Certainty = Write["certainty"] | undefined;
type Stored = Extract<Happening, { kind: "stored" }>;

const WRITING = wordSet(
  `add create update edit delete remove destroy wipe clear save submit send buy pay purchase charge transfer cancel
   publish reset insert upload subscribe write mutate increment mark place book reserve`,
);
const ASKING = wordSet("session token auth refresh csrf filter availability price total detail info");
/** What a consequential tool may do before it asks. */
const PREPARING = wordSet("draft hold intent prepare");
const MEASURING = wordSet(
  "analytics collect track telemetry metric beacon heartbeat ping rum sentry envelope vitals log event usage",
);
const PLUMBING = wordSet(
  "cache cached memo etag token session csrf analytics debug log theme scroll test ga ph amp",
);
const CONVENIENCE = wordSet(
  "recent recently last history viewed visited filter search query sort selected ui draft pending quote",
);
const BELONGINGS = wordSet(
  "cart basket order wishlist todo task note plan saved favorite favourite bookmark point balance",
);

const hasAny = (words: string[], set: ReadonlySet<string>): boolean => words.some((word) => set.has(word));

export function isMeasuring({ url, body }: Exchange): boolean {
  const { hostname, pathname } = new URL(url);
  return (
    hasAny(stemsOf(`${hostname} ${pathname}`), MEASURING) || /"type":"(event|pageview)"|"event":"/.test(body)
  );
}

/** A request that reads is answered with data. One that writes is often answered with a nod. */
function isNod({ status = 500, answer }: Exchange): boolean {
  if (status === 204) return true;
  if (status >= 300 || answer === undefined) return false;
  const parsed = parseResult(answer);
  if (!isRecord(parsed)) return /^(ok|done|saved)?$/i.test(answer.trim());
  return Object.entries(parsed).every(
    ([key, value]) => /^(ok|success|saved|written|created)$/.test(key) || value === "ok",
  );
}

function ofRequest(request: Exchange, tool: Tool): Certainty {
  const { method, url, headers, body, status, type } = request;
  if (/^(GET|HEAD|OPTIONS)$/.test(method)) return undefined;
  const { pathname } = new URL(url);
  const words = stemsOf(pathname);
  const isToolsSubject =
    !tool.annotations.readOnlyHint &&
    stemsOf(tool.name).some((own) =>
      words.some((word) => word === own || (own.length > 3 && word.startsWith(own))),
    );
  const isPreparing = isConsequential(tool) && hasAny(words.slice(-2), PREPARING);

  if (isMeasuring(request) && !isToolsSubject) return undefined;
  if (isPreparing || hasAny(words.slice(-2), ASKING) || hasAny(words.slice(-1), READS)) {
    return method === "POST" ? undefined : "possible";
  }
  if (method !== "POST") return "certain";
  if (/"query"\s*:\s*"(\s|\\n)*mutation\b/.test(body)) return "certain";
  // A Next.js server action, a GraphQL query and JSON-RPC are all posted, whatever they do.
  if (headers["next-action"] || /"jsonrpc"|"query"\s*:\s*"(\s|\\n)*(query\b|\{)/.test(body)) return undefined;
  if (hasAny(words, READS) && !hasAny(words.slice(-1), WRITING)) return undefined;
  // `book` and `place` are nouns too, as in /books.
  const hasVerb = pathname.split(/\W+/).some((part) => WRITING.has(part.toLowerCase()));
  if (type === "ping") return hasVerb ? "certain" : undefined;
  return status === 201 || hasVerb || isToolsSubject || isNod(request) ? "certain" : "possible";
}

function ofStorage(
  { store, key, value, isNew }: Stored,
  { reply, input, happenings }: Attempt,
  tool: Tool,
): Certainty {
  const words = stemsOf(key);
  const isBelonging = hasAny(words, BELONGINGS);
  const isEmptyStart = isNew && /^(\[\]|\{\}|null|0)$/.test(value);
  if (hasAny(words, PLUMBING) || key.startsWith("_") || isEmptyStart) return undefined;
  if (store === "sessionStorage" && !isBelonging) return undefined;

  // A read may keep a copy of what it found, put the default data in place, or remember what was asked.
  const hasFetched = happenings.some((one) => one.kind === "request" && one.method === "GET");
  const isCopy =
    store === "IndexedDB" ? hasFetched : isNew && likeness(wordSet(value), wordSet(reply?.text ?? "")) > 0.4;
  const isMemory =
    !isBelonging && Object.values(input).some((asked) => textOf(asked).length > 2 && value.includes(asked));
  const mayBeRead = tool.annotations.readOnlyHint && (isCopy || isMemory);
  return hasAny(words, CONVENIENCE) || mayBeRead ? "possible" : "certain";
}

export function describe(happening: Happening): string {
  if (happening.kind === "stored") return `${happening.store} "${clip(happening.key, 60)}" changed`;
  return happening.kind === "request"
    ? `${happening.method} ${clip(new URL(happening.url).pathname, 100)}`
    : "";
}

/** What a call changed beyond the page, leaving out what the page does by itself. The certain ones come first. */
export function writesOf(tool: Tool, attempt: Attempt, background: Happening[] = []): Write[] {
  const routine = new Set(background.map(describe));
  const timed = new Set(attempt.happenings.flatMap((one) => (one.kind === "routine" ? one.url : [])));
  const writes = attempt.happenings.flatMap((happening): Write[] => {
    if (happening.kind === "request" && timed.has(happening.url)) return [];
    const certainty =
      happening.kind === "request"
        ? ofRequest(happening, tool)
        : happening.kind === "stored" && ofStorage(happening, attempt, tool);
    const what = describe(happening);
    return certainty && !routine.has(what)
      ? [{ certainty, what, isRequest: happening.kind === "request", at: happening.at }]
      : [];
  });
  return writes.toSorted((one, other) => one.certainty.localeCompare(other.certainty));
}

export const isCertain = ({ certainty }: Write): boolean => certainty === "certain";
