// The command as a person runs it, with a real browser where one is needed.
import { expect, test, vi } from "vitest";
import { conformance, scriptFile, statusesIn } from "./commands/run-cli.ts";
import { faultyRuntime } from "./faults/fault.ts";
import { FAULTS } from "./faults/index.ts";
import { bundle } from "./harness/bundle.ts";
import { scratchFolder } from "./report/samples.ts";
import { SHIPPED_POLYFILL } from "./targets/index.ts";

vi.setConfig({ testTimeout: 180_000 });

test.each([
  [["--area", "race"], 'no area "race"'],
  [["--rule", "/races/nope"], 'no rule "/races/nope"'],
  [["--rule", "/execution/result-symbl"], "nearest: /execution/result-symbol,"],
  [["--rule", "/races/result-symbol"], "nearest: /execution/result-symbol,"],
  [["repro", "list-on-pagehide"], "nearest: /bfcache/list-on-pagehide,"],
  [["repro", "/devtools/enable-replays"], "needs a DevTools session"],
  [["export"], "needs one folder"],
  [["wpt", "no-such-folder"], "does not exist"],
  [["--expectations", "known.json"], "about one runtime"],
  [["--target", "lynx"], 'no target "lynx"'],
  [["--shard", "3/2"], "--shard takes"],
  [["--workers", "0"], "--workers takes"],
  [["--polyfill", "missing.js"], "needs a script file"],
  [["--polyfill", ""], "needs a value"],
  [["--browser", "/no/browser"], "not an executable file"],
  [["--out", import.meta.filename], "cannot be used as a folder"],
  [["--colour"], "Unknown option"],
  [["races"], 'no command "races"'],
  [["accept"], "needs one results file"],
  [["compare", "one"], "needs two"],
  [["report", "--area", "races"], "does not take --area"],
  [["faults", "nope"], 'no fault "nope"'],
])("%j is refused in one line", async (args, complaint) => {
  const { code, output } = await conformance(args);
  expect(output).toContain(complaint);
  expect([code, output.trim().split("\n").length]).toEqual([2, 1]);
});

// Elsewhere Firefox is found at a fixed path, so an empty PATH does not hide it.
test.skipIf(process.platform !== "linux")("a missing browser gives an install hint", async () => {
  const { code, output } = await conformance(["--target", "firefox"], { env: { PATH: scratchFolder() } });
  expect([code, output]).toEqual([2, expect.stringContaining("apt-get install firefox-esr")]);
});

test("shards of a faulty --polyfill add up, and compare names the regression", async () => {
  const faulty = scriptFile(await faultyRuntime(FAULTS.find(({ name }) => name === "name-limit-129")!));
  const rules = ["--rule", "/registration/name-128,/registration/name-129"];
  const [sound, first, second] = [scratchFolder(), scratchFolder(), scratchFolder()];
  await conformance([...rules, "--target", "chromium-polyfill", "--out", sound]);
  await conformance([...rules, "--polyfill", faulty, "--shard", "1/2", "--out", first]);
  await conformance([...rules, "--polyfill", faulty, "--shard", "2/2", "--out", second]);
  expect(statusesIn(first)).toEqual({ "/registration/name-128": "PASS" });
  expect(statusesIn(first, second)).toEqual({
    "/registration/name-128": "PASS",
    "/registration/name-129": "FAIL",
  });
  expect(await conformance(["compare", sound, second])).toEqual({
    code: 1,
    output: expect.stringContaining('/registration/name-129: PASS -> FAIL "resolved"'),
  });
});

test("a hang is recorded for its rule, and the run goes on", async () => {
  const hangs = await faultyRuntime({
    name: "hangs",
    breaks: "R5",
    edits: [["if (!/^[A-Za-z0-9_.-]", 'while (name === ""); if (!/^[A-Za-z0-9_.-]']],
  });
  const out = scratchFolder();
  await conformance([
    "--polyfill",
    scriptFile(hangs),
    "--rule",
    "/registration/name-empty,/registration/name-128",
    "--out",
    out,
  ]);
  expect(statusesIn(out)).toEqual({
    "/registration/name-empty": "TIMEOUT",
    "/registration/name-128": "PASS",
  });
});

test("a frame whose first connection fails is not taken for a hang", async () => {
  // Browsers refuse port 1 themselves, so the socket fails without being sent.
  const dropsFirstSocket = `if (window !== top) {
    const Sound = WebSocket;
    window.WebSocket = class extends Sound {
      constructor() {
        super("ws://localhost:1");
        window.WebSocket = Sound;
      }
    };
  }`;
  const runtime = scriptFile(`${await bundle(SHIPPED_POLYFILL)}\n${dropsFirstSocket}`);
  const out = scratchFolder();
  await conformance(["--polyfill", runtime, "--rule", "/frames/sibling-uses-sibling", "--out", out]);
  expect(statusesIn(out)).toEqual({ "/frames/sibling-uses-sibling": "PASS" });
});

test("a rule does not overtake the messages that a frame posted while it loaded", async () => {
  const slowMessages = `if (window === top) {
    const listen = addEventListener;
    window.addEventListener = (type, listener, options) =>
      listen(type, type === "message" ? (event) => setTimeout(listener, 100, event) : listener, options);
  }`;
  const runtime = scriptFile(`${slowMessages}\n${await bundle(SHIPPED_POLYFILL)}`);
  const rule = "/exposure/child-calls-parent-allowed-exposed-requested";
  const out = scratchFolder();
  await conformance(["--polyfill", runtime, "--rule", rule, "--out", out]);
  expect(statusesIn(out)).toEqual({ [rule]: "PASS" });
});
