import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execaSync } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { changesSince } from "./changed-files.ts";
import { chooseChecks } from "./choose-checks.ts";

const checks = ["apps/one", "apps/two", "packages/lib"].map((folder) => ({
  name: `e2e ${folder}`,
  command: [],
  startsFrom: (file) => file.startsWith(`${folder}/`),
  sites: [],
}));

function scratch() {
  const root = mkdtempSync(join(tmpdir(), "webmcp changed é-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const identity = ["-c", "user.name=Ada", "-c", "user.email=ada@example.com", "-c", "commit.gpgsign=false"];
  const git = (...args) => execaSync("git", [...identity, ...args], { cwd: root });
  const write = (file, text = "") => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  };
  const commit = () => [git("add", "."), git("commit", "-m", "Work")];
  const choose = (...args) => chooseChecks(checks, args, root);
  const names = async (...args) => (await choose(...args)).checks.map(({ name }) => name.slice(4));
  return { root, git, write, commit, choose, names };
}

/** On a branch whose upstream is main. The first app uses the library. */
function clone() {
  const made = scratch();
  made.git("init", "-b", "main");
  made.write("package.json", "{}");
  made.write(".gitignore", "ignored.ts");
  made.write("packages/lib/package.json", '{ "name": "@ours/lib" }');
  made.write("packages/lib/index.ts", "export const answer = 42;");
  made.write("apps/one/package.json", '{ "dependencies": { "@ours/lib": "*" } }');
  made.write("apps/two/index.ts");
  made.commit();
  made.git("switch", "--track", "-c", "work", "main");
  return made;
}

test("what is committed, staged, edited or untracked counts, and what main did since does not", async () => {
  const { root, git, write, commit } = clone();
  git("switch", "main");
  write("theirs.ts");
  commit();
  git("switch", "work");
  write("committed.ts");
  commit();
  git("mv", "packages/lib/index.ts", "renamed.ts");
  write("apps/two/index.ts", "edited");
  write("new café.ts");
  write("ignored.ts");

  const uncommitted = ["apps/two/index.ts", "new café.ts", "packages/lib/index.ts", "renamed.ts"];
  expect((await changesSince(root)).changed).toEqual([...uncommitted, "committed.ts"].toSorted());
  expect((await changesSince(root, "HEAD")).changed).toEqual(uncommitted);
});

test("it says what it chose and why, and words narrow that", async () => {
  const { root, choose, names } = clone();
  expect(await names("--changed")).toEqual([]);
  rmSync(join(root, "packages/lib/index.ts"));
  expect((await choose("--changed")).explanation).toEqual([
    expect.stringMatching(/^1 file changed since main \(\w{7}\), which can affect 2 of 3 checks\.$/),
    expect.stringMatching(/e2e apps\/one +packages\/lib\/index\.ts$/),
    expect.stringMatching(/e2e packages\/lib +packages\/lib\/index\.ts$/),
  ]);
  expect(await names("apps", "--changed=main")).toEqual(["apps/one"]);
});

test("a folder may be typed as a shell completes it, and needs no git", async () => {
  expect(await scratch().names(".\\apps\\one\\", "./packages/lib/")).toEqual(["apps/one", "packages/lib"]);
});

test("each mistake is named, with its remedy", async () => {
  await expect(scratch().choose("--changed")).rejects.toThrow("needs git");
  const { git, choose } = clone();
  await expect(choose("--changed=mian")).rejects.toThrow('"mian" is no revision');
  await expect(choose("--changed=--all")).rejects.toThrow('"--all" is no revision');
  await expect(choose("--changed", "main")).rejects.toThrow("write --changed=main");
  await expect(choose("--changed=")).rejects.toThrow("Usage:");
  await expect(choose("--chnaged")).rejects.toThrow("Usage:");
  await expect(choose("three")).rejects.toThrow(
    /No check matches "three"\. The checks are:\n {2}e2e apps\/one/,
  );
  git("switch", "main");
  await expect(choose("--changed")).rejects.toThrow(/no upstream.*--changed=HEAD/);
});
