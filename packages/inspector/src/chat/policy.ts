import { waitUntil } from "../journeys/wait.ts";

/** The browser may report a violation a little after the request has failed. */
const REPORT_WITHIN_MS = 200;

/** To `fetch`, an address that the page's policy blocks looks like one that is down. Gives a function that tells. */
export function watchPolicy(
  address: string,
  hint: string | undefined,
  signal: AbortSignal,
): () => Promise<string | undefined> {
  const { origin } = new URL(address);
  let isBlocked = false;
  const onViolation = ({
    effectiveDirective,
    disposition,
    blockedURI,
  }: SecurityPolicyViolationEvent): void => {
    isBlocked ||=
      effectiveDirective === "connect-src" &&
      disposition === "enforce" &&
      URL.parse(blockedURI)?.origin === origin;
  };
  document.addEventListener("securitypolicyviolation", onViolation, { signal });
  const message = `This page's Content-Security-Policy blocks ${origin}, so nothing was sent. Its connect-src must list that origin.`;
  return async () =>
    (await waitUntil(() => isBlocked, REPORT_WITHIN_MS, signal))
      ? [message, hint].join(" ").trim()
      : undefined;
}
