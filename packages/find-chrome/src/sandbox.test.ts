import { expect, test } from "vitest";
import { sandboxAdvice } from "./sandbox.ts";

const LOG = "[FATAL:zygote_host_impl_linux.cc:128] No usable sandbox! If you are running on Ubuntu 23.10+";

test("under AppArmor the advice lists this one browser, and elsewhere it names the helper", () => {
  const advice = sandboxAdvice(LOG, "/home/zoé o'neil/chrome", true);
  expect(advice).toContain(`profile webmcp-browser "/home/zoé o'\\''neil/chrome" flags=(unconfined)`);
  expect(sandboxAdvice(LOG, "/usr/bin/chromium", false)).toMatch(/chromium-sandbox.*--no-sandbox/);
});

test("a failure whose command line merely mentions the sandbox gets no such advice", () => {
  expect(sandboxAdvice("<launching> chrome --no-sandbox\nMissing X server", "chrome", true)).toBeUndefined();
});
