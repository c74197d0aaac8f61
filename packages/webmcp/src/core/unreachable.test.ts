import { UnrecognizedActionError } from "next/dist/client/components/unrecognized-action-error";
import { NextRequest } from "next/server";
import { expect, test } from "vitest";
import { refuseOversize } from "../../next/proxy";
import { orUnreachable } from "./unreachable";

const post = (bytes) =>
  new NextRequest("http://localhost/", { method: "POST", headers: { "content-length": String(bytes) } });

test.each([
  ["an action of an earlier build", new UnrecognizedActionError("Not found."), /updated.*Reload the page/],
  ["Chromium offline", new TypeError("Failed to fetch"), /connection to the site is lost/],
  ["Firefox offline", new TypeError("NetworkError when attempting to fetch resource."), /connection/],
  ["Safari offline", new TypeError("Load failed"), /connection/],
  ["a fault in the page", new TypeError("secret is not a function"), /^The site did not answer/],
])("%s has its own message", async (_cause, thrown, message) => {
  const failure = await orUnreachable(Promise.reject(thrown));
  expect(failure).toMatchObject({ ok: false, code: "unavailable", error: expect.stringMatching(message) });
});

test("a redirect goes through", async () => {
  const redirect = Object.assign(new Error(), { digest: "NEXT_REDIRECT;push;/orders;307;" });
  await expect(orUnreachable(Promise.reject(redirect))).rejects.toBe(redirect);
});

test("a post over the limit gets a 413, whose text reaches the page", async () => {
  expect(refuseOversize(post(5 * 2 ** 20), 5)).toBeUndefined();
  expect(refuseOversize(new NextRequest("http://localhost/"))).toBeUndefined();
  const refusal = refuseOversize(post(5 * 2 ** 20 + 1), 5);
  expect(refusal.status).toBe(413);
  const failure = await orUnreachable(Promise.reject(new Error(await refusal.text())));
  expect(failure).toMatchObject({ code: "invalid_input", error: expect.stringContaining("limit is 5 MB") });
});
