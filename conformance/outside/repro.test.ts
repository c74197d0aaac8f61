// Each reproduction, from its files alone, in a browser that has only the flags that its report names.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test, vi } from "vitest";
import { conformance } from "../commands/run-cli.ts";
import { Cdp } from "../harness/cdp.ts";
import { baselineOf } from "../report/baseline.ts";
import { causeOf } from "../report/expectations.ts";
import type { Matrix } from "../report/matrix.ts";
import { reproFiles } from "../standalone/repro-files.ts";
import { writeGenerated } from "../standalone/write-files.ts";
import { newProfile, startBrowser } from "../targets/browser-process.ts";
import { MAIN_TARGETS, runtimeFor, TARGETS } from "../targets/index.ts";
import { locate } from "../targets/locate.ts";

const scratch = mkdtempSync(path.join(tmpdir(), "webmcp-repro-"));
afterAll(() => rmSync(scratch, { recursive: true }));
await conformance(["report", "--out", scratch]);
const html = readFileSync(path.join(scratch, "index.html"), "utf8");
const matrix: Matrix = JSON.parse(/id="matrix">(.*)<\/script>/.exec(html)![1]!);

/** These keep the browser off the network and out of sight. None changes what a page can do. */
const QUIET = [
  "--headless",
  "--disable-gpu",
  "--disable-dev-shm-usage",
  "--no-first-run",
  "--no-startup-window",
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,SpareRendererForSitePerProcess",
  "--disable-background-networking",
  "--disable-component-update",
  "--host-resolver-rules=MAP insecure.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--remote-debugging-port=0",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];
let nextPort = 28_400;

/** Follows REPORT.md, and gives the page's title and the value that it shows, or "CRASH". */
async function follow(folder: string, executable: string, onFinished) {
  const steps = /## Steps([^]*?)##/.exec(readFileSync(path.join(folder, "REPORT.md"), "utf8"))![1]!;
  let url = pathToFileURL(path.join(folder, "index.html")).href;
  if (steps.includes("node server.mjs")) {
    const server = spawn(process.execPath, ["server.mjs", String((nextPort += 5))], { cwd: folder });
    onFinished(() => void server.kill());
    url = /http\S+/.exec(String(await once(server.stdout, "data")))![0];
  }
  const profile = await newProfile();
  const flags = steps.match(/--enable-features=WebMCP|--disable-popup-blocking/g) ?? [];
  const browser = startBrowser([executable, ...QUIET, ...flags, `--user-data-dir=${profile}`], profile);
  onFinished(() => browser.close());
  const portFile = path.join(profile, "DevToolsActivePort");
  await vi.waitUntil(() => existsSync(portFile) && readFileSync(portFile, "utf8").includes("/"), 60_000);
  const [port, socketPath] = readFileSync(portFile, "utf8").split(/\r?\n/);

  // The socket only watches the browser. Nothing attaches to the page until it has a verdict.
  const watcher = await Cdp.connect(`ws://127.0.0.1:${port}${socketPath}`);
  await watcher.send("Target.setDiscoverTargets", { discover: true });
  let crashed = false;
  watcher.on("Target.targetCrashed", () => (crashed = true));
  browser.exited.catch(() => (crashed = true));
  const { targetId } = await watcher.send("Target.createTarget", { url });
  const title = () =>
    watcher.send("Target.getTargetInfo", { targetId }).then(
      ({ targetInfo }) => targetInfo.title,
      () => "",
    );
  await vi.waitUntil(async () => crashed || /^(PASS|FAIL|OBSERVED|NOT RUN)$/.test(await title()), 60_000);
  return {
    hasCrashed: () => crashed,
    shown: async () => {
      const page = await Cdp.connect(`ws://127.0.0.1:${port}/devtools/page/${String(targetId)}`);
      const { result } = await page.send("Runtime.evaluate", {
        expression: 'document.getElementById("got").textContent',
      });
      return [await title(), result.value];
    },
  };
}

for (const target of MAIN_TARGETS) {
  const located = locate(target);
  const polyfill = await runtimeFor(located);
  const column = matrix.columns.findIndex(({ label }) => label === target);
  const info = {
    ...located,
    browser_version: located.version,
    polyfill: TARGETS[target]!.polyfill,
    rerun: "",
  };
  const { causes } = baselineOf(info);
  const statusOf = ({ id, level, cells }) =>
    level === "observed" ? cells[column].status : causeOf(causes, id)?.rules[id];
  const failing = matrix.rows.filter(
    (row) => statusOf(row) === "CRASH" || (statusOf(row) === "FAIL" && row.level === "required"),
  );
  // A page that always said FAIL would reproduce every failure.
  const controls = [
    "/execution/call-resolves",
    "/frames/srcdoc",
    "/bfcache/cached-tools-hidden",
    "/policy/header-names-origin",
  ];

  test.concurrent.for([...failing, ...matrix.rows.filter(({ id }) => controls.includes(id))])(
    `${target} $id`,
    async (row, { onTestFinished }) => {
      const folder = path.join(scratch, target, row.id);
      writeGenerated(folder, reproFiles(matrix, row, column, polyfill), []);
      const { hasCrashed, shown } = await follow(folder, located.executable, onTestFinished);
      if (statusOf(row) === "CRASH") return expect(await vi.waitUntil(hasCrashed, 10_000)).toBe(true);
      const [verdict, got] = await shown();
      expect(verdict, got).toBe(statusOf(row) ?? "PASS");
      const { actual } = row.cells[column]!;
      if (actual) expect(JSON.parse(got)).toEqual(JSON.parse(actual));
    },
  );
}
