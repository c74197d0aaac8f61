import { actionResult, builtActions, siteUrl } from "@webmcp-reference/site-checks";

/** A visitor with no browser, who posts straight to the server. */
export class Visitor {
  cookie = "";

  constructor(origin = siteUrl("booking")) {
    this.origin = origin;
  }

  async fetch(path, options = {}) {
    const headers = { cookie: this.cookie, ...options.headers };
    const response = await fetch(this.origin + path, { ...options, headers, redirect: "manual" });
    this.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? this.cookie;
    return response;
  }

  async call(action, input) {
    const headers = {
      "next-action": builtActions("booking").get(action).id,
      "content-type": "text/plain",
      origin: this.origin,
    };
    const response = await this.fetch("/bookings", {
      method: "POST",
      headers,
      body: JSON.stringify([input]),
    });
    return actionResult(await response.text());
  }

  async book(input) {
    const quote = await this.call("quoteBooking", input);
    const reply = quote.ok ? await this.call("placeBooking", quote.token) : quote;
    return reply.done ?? reply;
  }
}
