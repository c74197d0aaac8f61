import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseVersion, versionCommand } from "../targets/locate.ts";
import { selectRules, selectShard } from "./options.ts";

const RULES = ["/races/a", "/races/b", "/policy/c", "/events/d"].map((id) => ({
  id,
  area: id.split("/")[1]!,
}));

test.each([
  [{ area: ["races, Policy"] }, ["/races/a", "/races/b", "/policy/c"]],
  [{ area: ["policy"], rule: ["#races/b", "events/d"] }, ["/races/b", "/policy/c", "/events/d"]],
])("%j selects its rules", (options, ids) => {
  expect(selectRules(RULES, options).map(({ id }) => id)).toEqual(ids);
});

test("shards hold every rule once, and differ in size by one at most", async () => {
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 20 }), fc.nat(100), async (total, extra) => {
    const rules = Array.from({ length: total + extra }, (_, index) => index);
    const shards = Array.from({ length: total }, (_, index) =>
      selectShard(rules, { shard: `${index + 1}/${total}` }),
    );
    const sizes = shards.map(({ length }) => length);
    expect(shards.flat().sort((left, right) => left - right)).toEqual(rules);
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
  });
  await fc.assert(property, { seed: 4 });
});

test.each([
  ["Chromium 156.0.8078.159 built on Debian GNU/Linux 12", "chromium", "156.0.8078.159"],
  ["Google Chrome for Testing 160.0.1.2 \n", "chrome", "160.0.1.2"],
  ["a warning\nMozilla Firefox 153.1.0esr", "firefox", "153.1.0esr"],
])("the version is read from %j", (output, product, version) => {
  expect(parseVersion(output)).toEqual({ product, version });
});

test("on Windows a browser's version comes from its file, which is not started", () => {
  const chrome = String.raw`C:\Users\Zoé O'Neil\chrome.exe`;
  const [program, ...args] = versionCommand(chrome, "win32");
  expect(program).toBe("powershell");
  expect(args.at(-1)).toContain(String.raw`-LiteralPath 'C:\Users\Zoé O''Neil\chrome.exe')`);
  expect(versionCommand("wrapper.cmd", "win32")).toEqual(["wrapper.cmd", "--version"]);
  expect(versionCommand("/usr/bin/chromium", "linux")).toEqual(["/usr/bin/chromium", "--version"]);
});
