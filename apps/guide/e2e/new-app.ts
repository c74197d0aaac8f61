// Apps outside this repository, made by their frameworks' own generators.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "@webmcp-reference/testing";
import { ROOT } from "@webmcp-reference/site-checks/config";
import { execa, type ResultPromise } from "execa";

export const LIBRARY = join(ROOT, "packages/webmcp");
const SHADCN = "shadcn@4.24.1";

const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(?!config_(registry|cache|userconfig))/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  NEXT_TELEMETRY_DISABLED: "1",
  // The cache is kept by path, and these folders are new in every run.
  NODE_COMPILE_CACHE: undefined,
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};

async function runIn(cwd, program, ...args) {
  const { stdout } = await execa(program, args, { cwd, env, extendEnv: false });
  return stdout.trim();
}

/** Packs from a copy, because packing swaps the manifest, and other suites are building from it. */
async function pack() {
  const copy = mkdtempSync(join(tmpdir(), "new-app-checkout-"));
  process.once("exit", () => rmSync(copy, { recursive: true, force: true }));
  for (const path of [
    "packages/webmcp",
    "packages/fetch-program",
    "scripts/",
    "package.json",
    "package-lock.json",
    "tsconfig.base.json",
    "LICENSE",
  ]) {
    cpSync(join(ROOT, path), join(copy, path), {
      recursive: true,
      filter: (from) => !from.includes("test-results"),
    });
  }
  // On Windows a junction needs no privilege, where a symbolic link does. Other systems ignore the word.
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  const tarball = join(copy, await runIn(copy, "npm", "pack", "--silent", "-w", "packages/webmcp"));
  await runIn(copy, process.execPath, "node_modules/publint/src/cli.js", "run", tarball, "--strict");
  return tarball;
}

let packed;

export class NewApp {
  #scratch = mkdtempSync(join(tmpdir(), "new-app-"));
  #servers: ResultPromise[] = [];
  folder = join(this.#scratch, "app");

  generate(generator, ...options) {
    return runIn(this.#scratch, "npx", "--yes", generator, "app", ...options);
  }

  run(program, ...args) {
    return runIn(this.folder, program, ...args);
  }

  read(path) {
    return readFileSync(join(this.folder, path), "utf8");
  }

  write(path, text) {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), text);
  }

  /** Runs the command that the guide's page shows for a registry item. */
  async addFromRegistry(page, item) {
    await page.goto("/start/");
    const shown = page.locator(`[data-installs=${item}]`);
    await expect(shown).toContainText(new URL(page.url()).origin);
    const command = (await shown.innerText()).replace("shadcn@latest", `--yes ${SHADCN}`);
    await this.run(...command.split(" "), "--yes");
  }

  async addPackage(...others) {
    const tarball = await (packed ??= pack());
    await this.run("npm", "install", tarball, ...others);
  }

  /** Gives the server's origin. */
  async serve(portOffset, script, ...args) {
    const port = Number(process.env.WEBMCP_PORT_BASE) + portOffset;
    this.#servers.push(
      execa(process.execPath, [script, ...args], {
        cwd: this.folder,
        env: { ...env, PORT: String(port) },
        extendEnv: false,
        stdio: "ignore",
        reject: false,
        killDescendants: true,
      }),
    );
    await expect(() => fetch(`http://127.0.0.1:${port}/`)).toPass({ timeout: 60_000 });
    return `http://localhost:${port}`;
  }

  async remove() {
    for (const server of this.#servers) server.kill("SIGKILL");
    // Windows cannot delete a folder that a process is still in.
    await Promise.all(this.#servers);
    rmSync(this.#scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
