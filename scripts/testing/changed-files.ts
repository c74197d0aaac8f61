import { execa } from "execa";
import { Problem } from "../launcher/progress.ts";

export interface Changes {
  /** What the files were compared with, in words. */
  base: string;
  /** Edited, added, deleted or untracked. A renamed file is here under both names. */
  changed: string[];
  /** Every file that git does not ignore. */
  all: string[];
}

/** Compares the working tree with the commit at which it left `revision`, or else the upstream branch. */
export async function changesSince(root: string, revision?: string): Promise<Changes> {
  const git = execa({ cwd: root });
  const answerOf = async (...args: string[]): Promise<string | undefined> => {
    const { failed, stdout } = await git("git", args, { reject: false });
    return failed ? undefined : stdout;
  };
  const list = async (command: string, ...args: string[]): Promise<string[]> =>
    (await git("git", [command, "-z", ...args])).stdout.split("\0").filter(Boolean);

  if (!(await answerOf("ls-files", "package.json")) || !(await answerOf("rev-parse", "--verify", "HEAD"))) {
    throw new Problem("--changed needs git, and a clone with a commit. Without it, every check runs.");
  }
  // A new branch has no upstream until it is pushed.
  const branch =
    revision ??
    (await answerOf("rev-parse", "--abbrev-ref", "@{upstream}")) ??
    (await answerOf("rev-parse", "--abbrev-ref", "origin/HEAD"));
  if (branch === undefined) {
    throw new Problem(
      "This branch has no upstream to compare with. Name a revision: --changed=main, or --changed=HEAD for what is not committed.",
    );
  }
  const commit = await answerOf("merge-base", "--end-of-options", branch, "HEAD");
  if (!commit) {
    throw new Problem(
      `"${branch}" is no revision that shares a commit with this one. Name a branch, a tag or a commit, and fetch it if the clone is shallow.`,
    );
  }
  const untracked = await list("ls-files", "--others", "--exclude-standard");
  const differing = await list("diff", "--name-only", "--no-renames", "--relative", commit, "--");
  return {
    base: `${branch} (${commit.slice(0, 7)})`,
    changed: [...differing, ...untracked].toSorted(),
    all: [...new Set([...(await list("ls-files")), ...differing, ...untracked])],
  };
}
