// A package's `prepack`, and with --undo its `postpack`. In this checkout a package exports its TypeScript
// source. Its tarball must export JavaScript and types, and npm cannot swap `exports` itself.
import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "tsdown";
import { ROOT } from "../launcher/settings.ts";

/** An export is a file, or a file for each condition. */
interface Targets {
  [name: string]: string | Targets;
}

interface Manifest {
  exports: Targets;
  imports?: Targets;
  publishConfig?: { bin?: Record<string, string> };
  scripts?: object;
  devDependencies?: object;
}

/** A package for Node takes in the workspaces that it uses, so that its one tarball is enough. */
const isBundled = process.argv.includes("--bundle");
const SAVED = "package.source.json";

const filesOf = (targets: Targets): string[] =>
  Object.values(targets).flatMap((target) => (typeof target === "string" ? target : filesOf(target)));

const built = (targets: Targets): Targets =>
  Object.fromEntries(
    Object.entries(targets).map(([name, target]) => [
      name,
      typeof target === "string" ? target.replace("./", "./dist/").replace(/\.tsx?$/, ".js") : built(target),
    ]),
  );

if (existsSync(SAVED)) renameSync(SAVED, "package.json");
for (const generated of ["dist", "LICENSE"]) rmSync(generated, { recursive: true, force: true });
if (!process.argv.includes("--undo")) await pack(JSON.parse(readFileSync("package.json", "utf8")));

async function pack({
  scripts: _scripts,
  devDependencies: _dev,
  publishConfig,
  ...manifest
}: Manifest): Promise<void> {
  const sources = filesOf({ ...manifest.exports, ...manifest.imports, ...publishConfig?.bin });
  const isStyle = (source: string): boolean => source.endsWith(".css");

  await build({
    config: false,
    entry: sources.filter((source) => !isStyle(source)),
    root: ".",
    // A file for a file keeps each "use client".
    unbundle: !isBundled,
    platform: isBundled ? "node" : "neutral",
    fixedExtension: false,
    dts: { generator: isBundled ? "oxc" : "tsgo" },
    // npm prints the tarball's name on stdout, and scripts read it there.
    logLevel: "error",
  });
  for (const style of sources.filter(isStyle)) cpSync(style, join("dist", style));
  cpSync(join(ROOT, "LICENSE"), "LICENSE");

  cpSync("package.json", SAVED);
  const packed = {
    ...manifest,
    exports: built(manifest.exports),
    imports: manifest.imports && built(manifest.imports),
    bin: publishConfig?.bin && built(publishConfig.bin),
  };
  writeFileSync("package.json", JSON.stringify(packed, null, 2));
}
