import { existsSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { ROOT } from "../launcher/settings.ts";

const git = (...args) => execaSync("git", args, { cwd: ROOT }).stdout.split("\0").filter(Boolean);
const REFUSED_BY_WINDOWS = /[<>:"|?*\\]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/i;

test("every tracked file checks out on Windows and on a disk that ignores case", ({ skip }) => {
  skip(!existsSync(join(ROOT, ".git")), "This copy is not a git checkout.");
  const files = git("ls-files", "-z");
  const withFolders = files.flatMap((file) =>
    file.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/")),
  );
  const spellings = Map.groupBy(new Set(withFolders), (path) => path.normalize().toLowerCase());

  expect(files.filter((file) => REFUSED_BY_WINDOWS.test(file))).toEqual([]);
  expect([...spellings.values()].filter((same) => same.length > 1)).toEqual([]);
  // Without developer mode, Windows checks a symbolic link out as a file that holds its target's name.
  expect(git("ls-files", "-z", "--stage").filter((entry) => entry.startsWith("120000"))).toEqual([]);
  expect(
    git("ls-files", "-z", "--eol").filter((entry) => !/^i\/(-text|(lf|none) .*eol=lf)/.test(entry)),
  ).toEqual([]);
});

test("no source that Node runs as it stands has syntax that Node 22 lacks", ({ skip }) => {
  skip(!existsSync(join(ROOT, ".git")), "This copy is not a git checkout.");
  const source = ["*.ts", "*.mjs", ":!*.test.ts", ":!*.spec.ts", ":!*/e2e/*"];
  const found = execaSync(
    "git",
    ["grep", "-nE", String.raw`^ *(await )?using [a-zA-Z_]+ =`, "--", ...source],
    { cwd: ROOT, reject: false },
  );
  expect([found.exitCode, found.stdout]).toEqual([1, ""]);
});
