import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { conformance } from "../commands/run-cli.ts";
import { scratchFolder } from "../report/samples.ts";
import { readRuns } from "../report/wptreport.ts";
import { urlOf } from "../standalone/browser/url.ts";
import { readPipes } from "./templates.ts";
import { fileAt } from "./tree.ts";

const page = (script: string, head = "") => `<!DOCTYPE html>${head}
<script src="/resources/testharness.js"></script><script src="/resources/testharnessreport.js"></script>
<script src="/common/get-host-info.sub.js"></script><body><script>${script}</script>`;

const FILES = {
  "resources/helpers.js": "const helper = 1;",
  "resources/frame.html": '<script>parent.postMessage("modelContext" in document, "*")</script>',
  "a/mixed.https.html": page(
    'test(() => assert_equals(document.compatMode + helper, "CSS1Compat1"), "good"); test(() => assert_true(false), "bad");',
    '<script src="/webmcp/resources/helpers.js"></script>',
  ),
  "a/frame.https.html": page(`promise_test(async () => {
    const src = get_host_info().HTTPS_OTHER_NOTSAMESITE_ORIGIN + "/webmcp/resources/frame.html";
    document.body.append(Object.assign(document.createElement("iframe"), { src }));
    assert_true((await new Promise((resolve) => (onmessage = resolve))).data);
  });`),
  "a/filled.sub.https.html": page(
    'test(() => assert_equals(location.origin, "https://{{host}}:{{ports[https][0]}}"));',
  ),
  "a/sandboxed.https.html": page('test(() => assert_equals(origin, "null"));'),
  "a/sandboxed.https.html.headers": "\uFEFFContent-Security-Policy: sandbox allow-scripts\r\n",
  "a/insecure.html": page('test(() => assert_false(isSecureContext || "modelContext" in document));'),
  "a/script.https.window.js":
    '// META: variant=?1\n// META: variant=?2\ntest(() => assert_equals(location.search, "?1"));',
  "a/throws.https.html": page("throw new Error();"),
  "a/waits-crash.https.html":
    '<html class="test-wait"><script>setTimeout(() => (document.documentElement.className = ""), 50)</script>',
  "b/python.https.html": page('promise_test(() => fetch("/common/dispatcher/dispatcher.py"));'),
  "b/driver.https.html": page("test(() => {});", '<script src="/resources/testdriver.js"></script>'),
  "b/missing.https.html": page("test(() => {});", '<script src="/common/utils.js"></script>'),
  "b/socket.sub.https.html": page('test(() => "{{ports[wss][0]}}");'),
  "b/click-manual.html": "Click",
};

test(
  "a folder laid out as upstream's runs on a polyfill, and what cannot run says why",
  { timeout: 180_000 },
  async () => {
    const [folder, out] = [path.join(scratchFolder(), "webmcp"), scratchFolder()];
    for (const [name, text] of Object.entries(FILES)) {
      mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      writeFileSync(path.join(folder, name), text);
    }
    const { code } = await conformance(["wpt", folder, "--target", "chromium-polyfill", "--out", out]);
    const results = readRuns([out])[0]!.results.map(({ test, status, message, subtests }) => [
      test,
      status === "SKIP" ? message : [status, ...subtests.map((subtest) => subtest.status)].join(" "),
    ]);
    expect(Object.fromEntries(results)).toEqual({
      "/webmcp/a/mixed.https.html": "OK PASS FAIL",
      "/webmcp/a/frame.https.html": "OK PASS",
      "/webmcp/a/filled.sub.https.html": "OK PASS",
      "/webmcp/a/sandboxed.https.html": "OK PASS",
      "/webmcp/a/insecure.html": "OK PASS",
      "/webmcp/a/script.https.window.html?1": "OK PASS",
      "/webmcp/a/script.https.window.html?2": "OK FAIL",
      "/webmcp/a/throws.https.html": "ERROR",
      "/webmcp/a/waits-crash.https.html": "PASS",
      "/webmcp/b/python.https.html": expect.stringContaining("Python handler"),
      "/webmcp/b/driver.https.html": expect.stringContaining("testdriver.js"),
      "/webmcp/b/missing.https.html": expect.stringContaining("/common/utils.js"),
      "/webmcp/b/socket.sub.https.html": expect.stringContaining("{{ports[wss][0]}}"),
      "/webmcp/b/click-manual.html": expect.stringContaining("a person"),
    });
    expect(code).toBe(1);
  },
);

test("no URL reaches a file outside the folder", () => {
  const root = path.join(scratchFolder(), "webmcp");
  mkdirSync(root);
  for (const file of [`${root}-beside.js`, path.join(root, "in.js")]) writeFileSync(file, "");
  const found = ["/in.js", "/../webmcp-beside.js", "/webmcp/../webmcp-beside.js"].map((url) =>
    fileAt({ root, prefix: "/" }, url),
  );
  expect(found).toEqual([path.join(root, "in.js"), undefined, undefined]);
});

test("any header value survives the pipe that carries it", async () => {
  const site = { origins: { main: "https://a.test" }, documentPath: "/d" };
  const value = fc.string({ minLength: 1, unit: fc.constantFrom(...'a ,()|\\"=&#'.split("")) });
  const property = fc.asyncProperty(value, async (text) => {
    const pipe = new URL(urlOf(site, { headers: { A: text }, status: 201 }, {})).searchParams.get("pipe")!;
    expect(readPipes(pipe)).toMatchObject({ headers: [["A", text, false]], status: 201 });
  });
  await fc.assert(property, { seed: 5 });
});
