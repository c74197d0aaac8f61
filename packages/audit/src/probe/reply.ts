// Reads a result by the conventions of the site that wrote it: MCP content, an object with a flag, or plain text.
import { isRecord, listOf, recordOf, textOf } from "../schema/walk.ts";

export interface Reply {
  /** The result with any MCP wrapping taken off. */
  data: unknown;
  /** What a model would read. */
  text: string;
  /** What a program would take it for, by `isError`, `ok`, `success` or `error` at the top. */
  flag?: "success" | "failure";
  isMcp: boolean;
  /** Its sentence, if it is one or has one. */
  message: string;
  code?: string;
  /** Whether a flag at any level, or the message's first words, tell of a failure. */
  hasFailed: boolean;
}

const OPENS_WITH_FAILURE =
  /^\W*(\w*error\b(?! ?(rate|count|log|code|report)s?\b)|failed\b(?=\s*(to\b|[:.!]|$))|failure\s*:|\w+ failed\s*:|invalid\b|unable to|could not|couldn['’]t|something went wrong)/i;

/** A browser that follows the draft quotes a string result, so JSON that a tool wrote itself comes wrapped twice. */
export function parseResult(text: string | null): unknown {
  try {
    const value: unknown = JSON.parse(text ?? "null");
    return typeof value === "string" && /^\s*[[{]/.test(value) ? parseResult(value) : value;
  } catch {
    return text;
  }
}

function flagOf(value: unknown): Reply["flag"] {
  const { isError, ok, success, status, error, errors } = recordOf(value);
  // A record may have been rejected too, but it has fields of its own.
  const isOnlyVerdict = /^(status,(reason|message)|(reason|message),status)$/.test(
    Object.keys(recordOf(value)).join(),
  );
  if (isOnlyVerdict && /^(rejected|refused|failed|invalid)$/.test(textOf(status))) return "failure";
  if (isError === true || ok === false || success === false || status === "error") return "failure";
  if (ok === true || success === true || status === "ok" || status === "success") return "success";
  return error || listOf(errors).length > 0 ? "failure" : undefined;
}

/** A backend's failure that was passed on as the data of a success. A record has other fields too. */
function wrapsFailure(data: unknown): boolean {
  const inner = recordOf(recordOf(data).data ?? recordOf(data).result);
  return (
    !!inner.error && Object.keys(inner).every((key) => /^(error|message|status|code|ok|success)$/.test(key))
  );
}

function messageOf(data: unknown): string {
  if (!isRecord(data)) return textOf(data);
  const { error, message, msg, reason, detail, result, text } = data;
  // Whatever its key is called, an object that holds only a sentence or a code is that.
  const [only, ...others] = Object.values(data);
  const sole = others.length === 0 && / |^[A-Z]+_[A-Z_\d]+$/.test(textOf(only)) ? only : undefined;
  return (
    [error, recordOf(error).message, message, msg, reason, detail, result, text, sole]
      .map(textOf)
      .find(Boolean) ?? ""
  );
}

export function readReply(result: unknown): Reply {
  const { content, structuredContent, isError } = recordOf(result);
  const isMcp = Array.isArray(content) && content.every((part) => textOf(recordOf(part).type));
  const text = isMcp
    ? content.map((part) => textOf(recordOf(part).text)).join("\n")
    : textOf(result) || (JSON.stringify(result) ?? "");
  const data = isMcp ? (structuredContent ?? parseResult(text)) : result;
  const flag = isMcp ? (isError ? "failure" : "success") : flagOf(result);
  const message = messageOf(data);
  const { code, error } = recordOf(data);
  return {
    data,
    text,
    flag,
    isMcp,
    message,
    code: textOf(code) || textOf(recordOf(error).code) || undefined,
    hasFailed:
      flag === "failure" ||
      flagOf(data) === "failure" ||
      !!(textOf(error) || recordOf(error).code || recordOf(error).message) ||
      wrapsFailure(data) ||
      OPENS_WITH_FAILURE.test(message),
  };
}
