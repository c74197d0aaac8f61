import { galleryFiles } from "../gallery/files.ts";
import { readMistakes } from "../gallery/mistakes.ts";
import { expect, linesOf, PROBE, test } from "./fixture.ts";

const mistakes = readMistakes();
const files = await galleryFiles(mistakes);
const routes = Object.fromEntries(Object.entries(files).map(([path, file]) => [`/${path}`, file]));

for (const { id, severity, isProbed } of mistakes) {
  // Reading does not depend on who runs a call. Only a native browser crashes on a Symbol.
  const tag = isProbed && id !== "tab-crashes" ? "" : " @once";

  test(`${id} fires on its flawed page, and its fixed page is clean${tag}`, async ({ serve, check }) => {
    const { url } = await serve(routes);
    const timeout = id === "call-hangs" ? 3000 : undefined;
    const [flawed, fixed] = await Promise.all([
      check(`${url}/${id}/flawed.html`, isProbed ? { ...PROBE, timeout } : {}),
      check(`${url}/${id}/fixed.html`, PROBE),
    ]);
    expect(flawed.findings.find(({ rule }) => rule === id)?.severity, linesOf(flawed).join("\n")).toBe(
      severity,
    );
    expect(fixed.findings.filter((finding) => finding.rule === id || finding.severity !== "note")).toEqual(
      [],
    );
    expect(fixed.tools.filter(({ calls }) => calls === 0)).toEqual([]);
  });
}
