import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogle } from "@ai-sdk/google";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { RunError, type Model } from "../run.ts";
import { tidySettings, type ModelSettings } from "./settings.ts";

/** The key lives in this closure alone. Throws if a setting is wrong. */
export function createModel(settings: ModelSettings): Model {
  const { provider, baseUrl: baseURL, model, apiKey } = tidySettings(settings);
  const common = { baseURL, apiKey, fetch: fetchFor(new URL(baseURL).origin, apiKey) };
  if (provider === "gemini") return createGoogle(common)(model);
  if (provider === "anthropic") {
    // Without this header Anthropic refuses a page's request. The danger is a site's own key, and this is the person's.
    const headers = { "anthropic-dangerous-direct-browser-access": "true" };
    return createAnthropic({ ...common, headers })(model);
  }
  return createOpenAICompatible({ ...common, name: provider, includeUsage: true })(model);
}

/** Sends the key to the provider and nowhere else, and the provider nothing of the site's. */
function fetchFor(origin: string, apiKey: string): typeof fetch {
  return async (url, init) => {
    const headers = new Headers(init?.headers);
    // Firefox and Safari would ask the provider's leave to send the SDK's own, which some refuse.
    headers.delete("user-agent");
    // A redirect would take Anthropic's and Gemini's key headers along.
    const guarded = {
      headers,
      redirect: "manual",
      credentials: "omit",
      referrerPolicy: "no-referrer",
    } as const;
    const response = await fetch(url, { ...init, ...guarded }).catch((cause: unknown) => {
      init?.signal?.throwIfAborted();
      const advice =
        "Check the address, and that the server is running. For a page, it must also allow the page's origin (CORS).";
      throw new RunError("provider", `${origin} could not be reached. ${advice}`, { cause: String(cause) });
    });
    if (response.type === "opaqueredirect" || (response.status >= 300 && response.status < 400)) {
      throw new RunError(
        "provider",
        `${origin} redirects, and the key is not sent on. Give the final address.`,
      );
    }
    if (response.ok && response.headers.get("content-type")?.startsWith("text/html")) {
      throw new RunError(
        "provider",
        `${origin} answered with a web page, not as a model does. Check the address.`,
      );
    }
    // Some servers repeat a wrong key in their error, which is then shown and saved.
    if (response.ok || !apiKey) return response;
    return new Response((await response.text()).replaceAll(apiKey, "[key]"), response);
  };
}
