import { isRecord, recordOf } from "../schema/walk.ts";
import { isEnglish, likeness, wordsOf } from "../text/words.ts";
import { type Attempt, hasSucceeded } from "./attempt.ts";
import type { Reply } from "./reply.ts";

const REFUSING =
  /\b(err|errors?|bad|wrong|out of|invalid|must|required?|requires|missing|not|no such|unknown|too|expected|should|please|needs?|at (most|least)|between|unsupported|fail(ed|s)?|cannot|rejected|refused|sorry|exceeds?|only|\w+n['’]t)\b/gi;
const FINDS_NOTHING = /^\W*(no|nothing|there (is|are) no)\b/i;
const UNCHECKED = /\[object Object\]|\bNaN\b|\bundefined\b/;
/** A longer text is content, in which "must" or "not" says nothing of the call. */
const SENTENCE_LENGTH = 600;

const refusingWords = ({ message }: Reply): string[] =>
  message.length > SENTENCE_LENGTH ? [] : (message.toLowerCase().replaceAll("_", " ").match(REFUSING) ?? []);

/** Whether the words refuse, though no flag says so. A word that the good call's reply also has is no sign. */
export function soundsRefused(reply: Reply, good: Attempt): boolean {
  const usual =
    hasSucceeded(good) && good.reply && !FINDS_NOTHING.test(good.reply.message)
      ? refusingWords(good.reply)
      : [];
  const isSame = reply.text === good.reply?.text;
  return !isSame && refusingWords(reply).some((word) => !usual.includes(word));
}

const SAYS_OK = /^(ok|success|done|true|0|200)$/i;
const IS_STATUS = /^(rc|code|status|state|result|outcome)$/i;

/** Whether a reply is of the kind that a good call gets: the same fields and status, or much the same sentence. */
function hasShapeOf(reply: Reply, usual: Reply): boolean {
  const [data, usualData] = [reply.data, usual.data];
  if (Array.isArray(usualData)) return Array.isArray(data);
  if (isRecord(usualData)) {
    const entries = Object.entries(recordOf(data));
    const hasTurned = entries.some(([key, value]) =>
      value === false
        ? usualData[key] !== false
        : IS_STATUS.test(key) &&
          SAYS_OK.test(JSON.stringify(usualData[key] ?? "").replaceAll('"', "")) &&
          value !== usualData[key],
    );
    const keys = Object.keys(recordOf(data));
    const hasFields =
      keys.every((key) => key in usualData) && keys.length * 2 >= Object.keys(usualData).length;
    if (keys.length === 0 || !hasFields || hasTurned) return false;
    if (!reply.message || keys.length > 2) return true;
  } else if (typeof data !== typeof usualData) return false;
  const [words, usualWords] = [wordsOf(reply.message), wordsOf(usual.message)];
  return words[0] === usualWords[0] || likeness(new Set(words), new Set(usualWords)) >= 0.5;
}

/** What a tool made of faulty input, going by how it answers a good call. `unclear` is never reported as an error. */
export function acceptanceOf(
  attempt: Attempt,
  good: Attempt,
): "accepted" | "refused" | "unclear" | "unknown" {
  const { reply, ending, question } = attempt;
  if (question) return "unclear";
  if (ending === "threw" || ending === "rejected" || reply?.hasFailed) return "refused";
  if (!reply) return "unknown";
  if (soundsRefused(reply, good)) return "refused";
  if (FINDS_NOTHING.test(reply.message))
    return UNCHECKED.test(reply.text) || reply.text === good.reply?.text ? "unclear" : "unknown";
  if (reply.flag === "success" && (!reply.isMcp || recordOf(reply.data).ok === true)) return "accepted";

  const usual = hasSucceeded(good) ? good.reply : undefined;
  // If the good call was itself turned down in plain words, the same words prove nothing.
  const isUsualDoubtful = !usual || refusingWords(usual).length > 0;
  const isForeign = !isEnglish(`${reply.message} ${usual?.message ?? ""}`);
  if (isForeign && reply.text !== usual?.text && !UNCHECKED.test(reply.text)) return "unknown";
  if (usual && hasShapeOf(reply, usual)) return isUsualDoubtful ? "unclear" : "accepted";
  return UNCHECKED.test(reply.text) || reply.flag === "success" ? "unclear" : "unknown";
}
