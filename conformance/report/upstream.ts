export interface UpstreamIssue {
  url: string;
  note: string;
}

const issue = (id: number, state = ""): UpstreamIssue => ({
  url: `https://issues.chromium.org/issues/${id}`,
  note: `Chromium issue ${id} has the same trigger${state}.`,
});

const IN_WPT: UpstreamIssue = {
  url: "https://github.com/web-platform-tests/wpt/tree/master/webmcp",
  note: "WPT tests the same trigger.",
};

/** Crashes that Chromium or WPT knows of, matched by their trigger alone. */
export const KNOWN_UPSTREAM: Record<string, UpstreamIssue> = {
  "/races/duplicate-from-to-json": issue(573722078, ", and is said to have been fixed and then reverted"),
  "/races/detach-from-to-json": issue(573671121),
  "/frames/abort-after-removal-silent": issue(573454028),
  "/declarative/removed-while-responding": issue(493850055, ", and no longer crashes Chromium 156"),
  "/navigation/register-after-javascript-url": IN_WPT,
  "/navigation/register-after-about-blank": IN_WPT,
  "/declarative/respond-with-symbol": IN_WPT,
};
