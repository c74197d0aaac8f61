const JSON_LD = /<script[^>]*application\/ld\+json[^>]*>(.*?)<\/script/gis;
/** A page that leaves at once can take the result with it. */
const DELIVERY_MS = 50;

/**
 * Chromium gives its own agent the JSON-LD of the page that a form loads. A script cannot outlive its page, so
 * this fetches that page first, and goes there once the agent has its answer. Only a GET is safe to send twice.
 */
export function readNextPage(event: SubmitEvent): Promise<unknown> | undefined {
  const form = event.target as HTMLFormElement;
  const { submitter } = event;
  const setting = (name: string): string | null =>
    submitter?.getAttribute(`form${name}`) ?? Element.prototype.getAttribute.call(form, name);
  const url = new URL(setting("action") || location.href, document.baseURI);
  if (url.origin !== origin || setting("target") || !/^(get)?$/i.test(setting("method") ?? ""))
    return undefined;

  event.preventDefault();
  const fields = [...new FormData(form, submitter)];
  url.search = String(
    new URLSearchParams(
      fields.map(([name, value]) => [name, typeof value === "string" ? value : value.name]),
    ),
  );
  // A page that cannot be read here, such as one behind a redirect to another site, is still loaded.
  return read(url.href)
    .catch(() => ({ ok: false, isError: true, error: "The form's page could not be read." }))
    .finally(() => setTimeout(() => location.assign(url), DELIVERY_MS));
}

async function read(url: string): Promise<unknown> {
  const response = await fetch(url, { mode: "same-origin", signal: AbortSignal.timeout(10_000) });
  const { ok, status } = response;
  const jsonLd = [...(await response.text()).matchAll(JSON_LD)].map(([, json = ""]) => JSON.parse(json));
  return jsonLd.find((block) => block?.isError) ?? { ok, isError: !ok, status, url, jsonLd };
}
