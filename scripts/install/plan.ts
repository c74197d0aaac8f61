/** npm workspaces, or the whole project with its development tools. By name: a folder would include those inside it. */
export type Packages = readonly string[] | "everything";

export interface Installed {
  /** The digest of the lockfile that they came from. */
  lockfile: string;
  packages: Packages;
}

export interface Tree {
  /** What the last install made here was asked for. */
  record?: Installed;
  /** Some npm has finished an install here, and none of ours has been cut short since. */
  isWhole: boolean;
  /** Someone has installed the development tools, perhaps by hand. */
  hasDevTools: boolean;
}

export interface Plan {
  /** For npm. None has a space, so that a shell needs no quotes for them. */
  args: string[];
  result: Installed;
}

const union = (one: Packages, other: Packages): Packages =>
  one === "everything" || other === "everything" ? "everything" : [...new Set([...one, ...other])];

const covers = (has: Packages, wanted: Packages): boolean =>
  has === "everything" || (wanted !== "everything" && wanted.every((workspace) => has.includes(workspace)));

/** The install that is needed, if one is. It never takes away what was there. */
export function planInstall({ record, isWhole, hasDevTools }: Tree, wanted: Installed): Plan | undefined {
  if (isWhole && record?.lockfile === wanted.lockfile && covers(record.packages, wanted.packages))
    return undefined;

  const packages = union(hasDevTools ? "everything" : (record?.packages ?? []), wanted.packages);
  // `install` adds to a tree that sites may be running from. `ci` begins again, which mends a broken one.
  const verb = isWhole ? ["install", "--no-save"] : ["ci"];
  const scope =
    packages === "everything"
      ? ["--include=dev"]
      : [...packages.map((workspace) => `--workspace=${workspace}`), "--omit=dev"];
  // Every program in the lockfile comes ready built, so no package's own script need run.
  const args = [...verb, ...scope, "--ignore-scripts", "--loglevel=error"];
  return { args, result: { lockfile: wanted.lockfile, packages } };
}
