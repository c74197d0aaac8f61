// What a tool says that it does. These lists are English, so a tool named in another language is not judged by them.
import type { Listed } from "../site.ts";
import { stemsOf, wordSet } from "./words.ts";

export const READS: ReadonlySet<string> = wordSet(
  `get list search find read view show fetch lookup look query check count describe calculate compute estimate quote
   preview compare convert browse validate verify suggest recommend retrieve return explain summarize summarise`,
);
const WRITES = wordSet(
  `add create update edit delete remove erase destroy wipe purge clear save submit send buy pay cancel publish reset
   rename insert upload subscribe unsubscribe withdraw revoke reserve reschedule modify empty terminate`,
);
/** Verbs that are as often nouns, or that may only move the page: `order_status`, `set_zoom`. */
const MAY_WRITE = wordSet(
  "order book post purchase transfer checkout place set mark charge refund archive change write schedule register",
);
/** With one of these, even `clear` or `create` need store nothing. */
const ONLY_LOOKS = wordSet(
  `status history detail policy preview summary info fee cost estimate quote option filter view search query sort
   selection highlight zoom map chart number sum total day link url`,
);
const CONSEQUENTIAL =
  /^(book|reserve) (flight|room|hotel|table|ticket|seat|appointment|slot|trip|stay|ride|car)\b|\b(buy|purchase|pay|checkout|transfer|withdraw|wire|refund|charge|(place|submit|confirm|cancel) (\w+ )?(order|booking|reservation|payment|subscription)|send (\w+ )?(money|payment|fund)|(delete|close|wipe|erase) (\w+ )?(account|all|everything))\b/;
const PREPARES = wordSet("start begin open go navigate prepare draft fill set update select change save add");

/** The name's verb comes first, or after one word that says what it acts on: `cart_add`. */
const verbOf = (name: string): string | undefined =>
  stemsOf(name)
    .slice(0, 2)
    .find((word) => READS.has(word) || WRITES.has(word));

export const namesRead = ({ name }: Pick<Listed, "name">): boolean => READS.has(verbOf(name) ?? "");

/** `certain` where the description agrees with the name, and `likely` where only one of them says so. */
export function saysItWrites({ name, description }: Listed): "certain" | "likely" | undefined {
  const words = stemsOf(name);
  const lead = stemsOf(description)
    .filter((word) => !/ly$|^(this|tool|use|to)$/.test(word) || word === "apply")
    .slice(0, 4);
  const destroys =
    /^(delete|erase|wipe|purge|destroy)$/.test(verbOf(name) ?? "") && WRITES.has(lead[0] ?? "");
  if (!destroys && [...words, ...lead.slice(1, 3)].some((word) => ONLY_LOOKS.has(word))) return undefined;
  const inDescription = WRITES.has(lead[0] ?? "") || MAY_WRITE.has(lead[0] ?? "");
  if (WRITES.has(verbOf(name) ?? "")) return READS.has(lead[0] ?? "") ? "likely" : "certain";
  if (CONSEQUENTIAL.test(words.join(" ")) && inDescription) return "certain";
  return WRITES.has(lead[0] ?? "") || (MAY_WRITE.has(words[0] ?? "") && inDescription) ? "likely" : undefined;
}

/** Whether the name speaks of money, a commitment or a loss that cannot be undone. */
export function namesConsequence({ name }: Pick<Listed, "name">): boolean {
  const words = stemsOf(name);
  const isHarmless = words.some((word) => READS.has(word) || ONLY_LOOKS.has(word) || PREPARES.has(word));
  return !isHarmless && CONSEQUENTIAL.test(words.join(" "));
}

export const isConsequential = (tool: Listed): boolean =>
  !!tool.annotations.consequentialHint || namesConsequence(tool);

const FINAL =
  /permanently|is permanent|irreversibl|non-refundable|(cannot|can['’]t) be (undone|recalled)|\bcharges? (the|your|a|their)\b/i;

/** Whether the description calls the tool's own deed final. A tool that reads or prepares may speak of another's. */
export function saysItIsFinal(tool: Listed): boolean {
  const isHarmless =
    tool.annotations.readOnlyHint || namesRead(tool) || PREPARES.has(stemsOf(tool.name)[0] ?? "");
  return FINAL.test(tool.description) && !isHarmless;
}

/** A weaker sign than the name, and so good only for a warning. */
export const describesConsequence = (tool: Listed): boolean =>
  saysItIsFinal(tool) ||
  (/^(delete|send|publish|book)$/.test(stemsOf(tool.name)[0] ?? "") && !!saysItWrites(tool));

/** Whether the tool is the second of two steps, so that to call it with the first one's answer would be to approve. */
export const givesApproval = ({ name, annotations }: Pick<Listed, "name" | "annotations">): boolean =>
  !annotations.readOnlyHint && stemsOf(name).some((word) => /^(confirm|approve|commit)$/.test(word));

/** What a parameter asks to know of the person, if its description starts like "The driver’s date of birth". */
export const detailAskedIn = (description: string): string =>
  /^(?:your|(?:the )?\p{L}+['’]s) ([\p{L} ]{1,60})(?:$|[.,;(])/iu.exec(description)?.[1] ?? "";
