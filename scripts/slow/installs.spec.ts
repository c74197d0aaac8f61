// Installs the last commit as a new user would: outside this checkout, on the Node that they have.
import { execFile, execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { findChrome } from "@webmcp-reference/find-chrome";
import { siteUrl } from "@webmcp-reference/site-checks";
import { ROOT } from "../launcher/settings.ts";
import { npmStart, userEnvironment } from "./new-user.ts";

const PACKAGES = ["webmcp", "forms-polyfill", "agent", "inspector", "bridge"];

let scratch;
test.describe.configure({ mode: "serial" });
test.beforeAll(() => (scratch = mkdtempSync(join(tmpdir(), "webmcp-installs-"))));
test.afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

function inFolder(folder) {
  const env = { ...userEnvironment(), XDG_CACHE_HOME: join(scratch, `${folder}-cache`) };
  const options = { cwd: join(scratch, folder), env };
  mkdirSync(options.cwd, { recursive: true });
  const run = (program, ...args) =>
    execFileSync(program, args, { ...options, encoding: "utf8", stdio: "pipe" }).trim();
  return { ...options, run };
}

/** The tools that the testing package's README assumes. */
const SHOP_TOOLS = `
  const copies = { type: "integer", minimum: 1, maximum: 5, description: "How many" };
  export const orderTool = {
    name: "place_order", description: "Orders the book.", annotations: { consequentialHint: true },
    inputSchema: { type: "object", properties: { copies }, required: ["copies"] },
    execute({ copies }) {
      if (![1, 2, 3, 4, 5].includes(copies)) return { ok: false, code: "invalid_input", error: "copies must be 1 to 5" };
      if (!confirm("Order?")) return { ok: false, code: "declined", error: "The person declined." };
      globalThis.document.body?.append("Ordered");
      return { ok: true };
    },
  };
  export const offerTools = () => document.modelContext.registerTool(orderTool);`;

async function serveShop() {
  const page = `<body><script type="module">${SHOP_TOOLS} offerTools();</script>`;
  const server = createServer((_request, response) =>
    response.setHeader("Content-Type", "text/html").end(page),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(server, { url: `http://localhost:${server.address().port}` });
}

const SOURCES = {
  tarball() {
    inFolder(".").run("git", "clone", ROOT, "clone");
    const { run, cwd } = inFolder("clone");
    return join(cwd, run("npm", "pack", "--silent").split("\n").at(-1));
  },
  git: () => `git+${pathToFileURL(ROOT).href}`,
};

for (const [kind, source] of Object.entries(SOURCES)) {
  test(`installed from a ${kind}, the audit and the suite run in an empty folder without Next or Medusa`, async () => {
    const { run, cwd, env } = inFolder(kind);
    console.log(`The user's Node is ${run("node", "--version")}`);
    writeFileSync(join(cwd, "package.json"), "{}");
    run("npm", "install", source());
    await using site = await serveShop();
    for (const runtime of [[], ["--polyfill"]]) {
      const args = [
        "--no",
        "webmcp-reference",
        "audit",
        site.url,
        "--probe",
        "--allow-writes",
        "--out",
        "audit",
        ...runtime,
      ];
      await promisify(execFile)("npx", args, { cwd, env });
      const { tools } = JSON.parse(readFileSync(join(cwd, "audit/audit.json"), "utf8"));
      expect(tools[0].calls).toBeGreaterThan(3);
    }
    run("npx", "--no", "webmcp-reference", "conformance", "--area", "policy,bfcache");

    for (const target of ["chromium", "chromium-polyfill"]) {
      const { results } = JSON.parse(readFileSync(join(cwd, "webmcp-results", `${target}.json`), "utf8"));
      expect(results.filter(({ status }) => status === "PASS").length).toBeGreaterThan(15);
    }
    expect(existsSync(join(cwd, "webmcp-results/index.html"))).toBe(true);
    const installed = (name) =>
      globSync([`${cwd}/node_modules/${name}`, `${env.XDG_CACHE_HOME}/*/*/node_modules/${name}`]);
    expect(installed("playwright")).toHaveLength(1);
    expect(installed("{next,@medusajs}")).toEqual([]);
  });
}

test("installed from the tarball, a polyfill's project records its failures, and goes red when a fix is undone", () => {
  const { run, cwd, env } = inFolder("tarball");
  run("npm", "install", "@w3c/webmcp-polyfill@0.2.1");
  const fixed = readFileSync(join(cwd, "node_modules/@w3c/webmcp-polyfill/dist/polyfill.js"), "utf8");
  const gate = (polyfill, ...more) => {
    writeFileSync(join(cwd, "polyfill.js"), polyfill);
    const args = [
      "--no",
      "webmcp-reference",
      "conformance",
      "--polyfill",
      "polyfill.js",
      "--expectations",
      "known.json",
    ];
    return spawnSync("npx", [...args, "--area", "registration,races", ...more], {
      cwd,
      env,
      encoding: "utf8",
    });
  };
  const broken = fixed.replace("{1,128}", "{1,129}");
  const known = () => readFileSync(join(cwd, "known.json"), "utf8");

  expect(gate(broken, "--update").status).toBe(0);
  expect(known()).toContain("/registration/name-129");
  expect(gate(broken).status).toBe(0);
  expect(gate(fixed).status).toBe(1);
  expect(gate(fixed, "--update").status).toBe(0);
  expect(known()).toContain("/races/model-same-tick");

  const undone = gate(broken);
  expect(undone.status).toBe(1);
  expect(undone.stdout).toMatch(/Rerun: npx webmcp-reference conformance .* --rule \/registration\/name-129/);
  const { run_info } = JSON.parse(readFileSync(join(cwd, "webmcp-results/chromium-polyfill.json"), "utf8"));
  expect(run_info.revision).toBe(inFolder("clone").run("git", "rev-parse", "HEAD"));
});

test("create writes a copy in which npm start serves every site", async () => {
  inFolder("tarball").run("npx", "--no", "webmcp-reference", "create", "../created");
  await using _start = await npmStart(inFolder("created"));
  for (const site of ["guide", "shop", "booking", "newspaper", "forms"])
    expect((await fetch(siteUrl(site))).status).toBe(200);
});

test("each package packs with types and a README, and loads in a new project", () => {
  const { run, cwd } = inFolder("consumer");
  for (const name of PACKAGES) run("npm", "pack", join(ROOT, "packages", name));
  const tarballs = globSync(join(cwd, "*.tgz"));
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  run("npm", "install", ...tarballs, "react", "react-dom", "zod", "@types/react", "@types/node");
  for (const name of PACKAGES)
    expect(existsSync(join(cwd, "node_modules/@webmcp-reference", name, "README.md"))).toBe(true);

  const source = PACKAGES.map(
    (name, index) =>
      `import * as p${index} from "@webmcp-reference/${name}"; console.log(String(Object.keys(p${index}).length > 0));`,
  ).join("\n");
  writeFileSync(join(cwd, "use.js"), source);
  expect(run("node", "use.js").split("\n")).toEqual(PACKAGES.map(() => "true"));

  writeFileSync(join(cwd, "use.ts"), `${source}\np0.cleanText(5);`);
  const tsc = [
    join(ROOT, "node_modules/typescript/bin/tsc"),
    "--noEmit",
    "--pretty",
    "false",
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "use.ts",
  ];
  const errors = spawnSync(process.execPath, tsc, { cwd, encoding: "utf8" }).stdout.trim().split("\n");
  expect(errors).toEqual([
    expect.stringContaining("'number' is not assignable to parameter of type 'string'"),
  ]);
  expect(run("npx", "--no", "--", "webmcp-bridge", "--help")).toContain("--headless");
});

test("the testing package's tarball is enough for the examples in its README", async () => {
  const { run, cwd, env } = inFolder("tester");
  const tarball = run("npm", "pack", "--silent", join(ROOT, "packages/testing")).split("\n").at(-1);
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  run("npm", "install", tarball, "@playwright/test", "vitest", "@types/node");
  await using site = await serveShop();

  const readme = readFileSync(join(cwd, "node_modules/@webmcp-reference/testing/README.md"), "utf8");
  const [order, audit, unit] = [...readme.matchAll(/```ts\n(.*?)```/gs)].map((match) => match[1]);
  const use = { baseURL: site.url, launchOptions: { executablePath: findChrome() } };
  const files = {
    "order.spec.ts": order,
    "audit.spec.ts": audit,
    "unit.test.ts": unit,
    "tools.js": SHOP_TOOLS,
    "playwright.config.js": `export default ${JSON.stringify({ testMatch: "*.spec.ts", use })}`,
    "plain.js": `import { audit } from "@webmcp-reference/testing/audit"; console.log((await audit("${site.url}", { polyfill: true })).tools[0].name);`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);

  // A command that fails gives its output too, so that the test shows it.
  const output = (program, ...args) =>
    promisify(execFile)(program, args, { cwd, env }).then(
      ({ stdout }) => stdout,
      ({ stdout, stderr }) => `Failed: ${stdout}${stderr}`,
    );
  expect(await output("npx", "playwright", "test", "--update-snapshots")).toContain("2 passed");
  expect(await output("npx", "vitest", "run", "unit.test.ts")).toContain("2 passed");
  expect(await output("node", "plain.js")).toBe("place_order\n");
  const tsc = [
    join(ROOT, "node_modules/typescript/bin/tsc"),
    "--noEmit",
    "--strict",
    "--skipLibCheck",
    "--allowJs",
    "--module",
    "nodenext",
  ];
  expect(await output(process.execPath, ...tsc, "order.spec.ts", "audit.spec.ts", "unit.test.ts")).toBe("");
});
