import { APICallError, RetryError } from "ai";
import { messageOf, RunError } from "../run.ts";

// OpenAI, llama.cpp, Anthropic and Gemini each give a plain 400, so only their words tell.
const OVERFLOW = /context.(length|size|window)|prompt is too long|input token count.*exceeds/i;

/** Says what went wrong with a request and what to do, followed by the provider's own words. */
export function explain(failure: unknown): RunError {
  const cause = RetryError.isInstance(failure) ? failure.lastError : failure;
  if (cause instanceof RunError) return cause;
  if (APICallError.isInstance(cause) && cause.statusCode === 400 && OVERFLOW.test(cause.message)) {
    const advice = "Start a new chat, or give the model a larger context.";
    return new RunError("model", `The conversation no longer fits the model's context. ${advice}`, { cause });
  }
  const advice = APICallError.isInstance(cause)
    ? adviceOn(cause)
    : "The provider's answer failed. Try again.";
  const said = messageOf(cause).trim().slice(0, 300);
  return new RunError("provider", said ? `${advice} It said: ${said}` : advice, { cause });
}

function adviceOn({ url, statusCode = 200, responseBody = "" }: APICallError): string {
  const { host } = new URL(url);
  // Gemini answers a wrong key with 400.
  if (statusCode === 401 || responseBody.includes("API_KEY_INVALID"))
    return `${host} did not accept the key. Check it, and try again.`;
  if (statusCode === 403) return `${host} refused the request. Check that the key may use this model.`;
  if (statusCode === 404 || statusCode === 405) return `${host} has no such model or address. Check both.`;
  if (statusCode === 429) return `${host} says that a rate limit or a quota is used up. Try again later.`;
  if (statusCode >= 500) return `${host} is overloaded or failing (HTTP ${statusCode}). Try again later.`;
  if (statusCode >= 400) return `${host} rejected the request (HTTP ${statusCode}).`;
  return `The answer from ${host} broke off. Try again.`;
}
