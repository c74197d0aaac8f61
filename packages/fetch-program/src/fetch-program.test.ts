import { hash } from "node:crypto";
import { once } from "node:events";
import {
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zstdCompressSync } from "node:zlib";
import { zipSync } from "fflate";
import { packTar } from "modern-tar";
import { afterEach, beforeEach, expect, test } from "vitest";
import { download } from "./download.mjs";
import { fetchProgram } from "./fetch-program.mjs";
import { lockedLibraries } from "./unpacker.mjs";

const PLACEHOLDER = "/build/_placehold".padEnd(255, "_");

async function condaPackage(files) {
  const tar = async (contents) =>
    zstdCompressSync(
      await packTar(
        Object.entries(contents).map(([name, body]) => ({ header: { name, size: body.length }, body })),
      ),
    );
  const paths = Object.entries(files).map(([_path, body]) => ({
    _path,
    ...(body.includes(PLACEHOLDER) && { file_mode: "binary", prefix_placeholder: PLACEHOLDER }),
  }));
  const info = { "info/paths.json": JSON.stringify({ paths }) };
  return zipSync({ "pkg-a.tar.zst": await tar(files), "info-a.tar.zst": await tar(info) }, { level: 0 });
}

const PACKAGES = {
  "/channel/noarch/tool.conda": await condaPackage({
    "bin/tool": "runs",
    "include/tool.h": "h",
    "lib/tool.a": PLACEHOLDER,
  }),
  "/channel/noarch/zones.conda": await condaPackage({ "share/zones": "zones", "share/man/zones.1": "m" }),
};
const pinOf = (bytes, path) => ({ path, sha256: hash("sha256", bytes) });
const pins = Object.entries(PACKAGES).map(([url, bytes]) => pinOf(bytes, url.replace("/channel/", "")));

let tools, folder, server, env, requests, answerTool;
beforeEach(async () => {
  tools = mkdtempSync(join(tmpdir(), "fetch é "));
  folder = join(tools, "tool");
  requests = 0;
  answerTool = (response, bytes) => response.end(bytes);
  server = createServer(({ url }, response) =>
    url.endsWith("tool.conda")
      ? answerTool(response, PACKAGES[url], ++requests)
      : response.end(PACKAGES[url]),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  env = { WEBMCP_CONDA_MIRROR: ` http://127.0.0.1:${server.address().port}/channel ` };
});
afterEach(() => {
  server.close().closeAllConnections();
  rmSync(tools, { recursive: true });
});

const worksIn = (path) => existsSync(join(path, "bin/tool"));
const fetchTool = (changes) => fetchProgram({ pins, folder, worksIn, env, ...changes });
const cut = (response, bytes) =>
  response.setHeader("Content-Length", bytes.length).write(bytes.subarray(0, 50), () => response.destroy());

test("packages are unpacked together, without headers, manuals or static libraries", async () => {
  await fetchTool();
  const files = globSync("*/*", { cwd: folder }).map((path) => path.replace("\\", "/"));
  expect(files.toSorted()).toEqual(["bin/tool", "share/zones"]);
  expect(readdirSync(tools)).toEqual(["tool"]);
});

test.skipIf(process.platform === "win32")("a binary is given the final path, not the draft's", async () => {
  const bytes = await condaPackage({ "bin/tool": `\0${PLACEHOLDER}/share\0` });
  answerTool = (response) => response.end(bytes);
  await fetchTool({ pins: [pinOf(bytes, "noarch/tool.conda")] });
  expect(readFileSync(join(folder, "bin/tool"), "utf8").replace(/\/+/g, "/")).toBe(`\0${folder}/share\0`);
});

test.each([
  [
    "a wrong checksum",
    (response) => response.end("<h1>Sign in</h1>"),
    /tool.conda from 127.* wrong checksum/,
    1,
  ],
  ["a 404", (response) => response.writeHead(404).end(), /tool.conda did not arrive from 127.*HTTP 404/, 1],
  ["a 503", (response) => response.writeHead(503).end(), /HTTP 503/, 3],
  ["a cut connection", cut, /tool.conda did not arrive .*closed/, 3],
])("%s is named, and leaves nothing behind", async (_name, answer, message, tries) => {
  answerTool = answer;
  await expect(fetchTool()).rejects.toThrow(message);
  expect([readdirSync(tools), requests]).toEqual([[], tries]);
});

test("a connection that is cut once is tried again", async () => {
  answerTool = (response, bytes, count) => (count === 1 ? cut(response, bytes) : response.end(bytes));
  await fetchTool();
  expect(readFileSync(join(folder, "bin/tool"), "utf8")).toBe("runs");
});

test("a server that falls silent is given up on", async () => {
  answerTool = (response) => response.write("half");
  const options = { env, cancelled: new AbortController().signal, silenceMs: 50 };
  await expect(download(pins[0], options)).rejects.toThrow("silent for 0.05 s");
});

test("with no network the cause is named, and so is a proxy that was not used", async () => {
  server.close();
  await expect(fetchTool()).rejects.toThrow(/ECONNREFUSED[^)]*\)\.$/);
  await expect(fetchTool({ env: { ...env, https_proxy: "set" } })).rejects.toThrow("https_proxy is set");
});

test.each(["mirror.example", "ftp://127.0.0.1/", "http://ada:secret@127.0.0.1/"])(
  "%s is refused as a mirror, and not repeated",
  async (mirror) => {
    await expect(fetchTool({ env: { WEBMCP_CONDA_MIRROR: mirror } })).rejects.toThrow(
      /^WEBMCP_CONDA_MIRROR must look like https:\/\/host\/conda-forge, with no password\.$/,
    );
  },
);

test("a build that does not run here is not kept", async () => {
  await expect(fetchTool({ worksIn: () => false })).rejects.toThrow("does not run on this system");
  expect(readdirSync(tools)).toEqual([]);
});

test("a broken copy is replaced, and a killed fetch's draft is cleared once it is old", async () => {
  for (const name of ["tool", ".fetching-old", ".fetching-now"]) mkdirSync(join(tools, name));
  writeFileSync(join(folder, "stray"), "");
  utimesSync(join(tools, ".fetching-old"), 0, 0);
  await fetchTool();
  expect(readdirSync(tools).toSorted()).toEqual([".fetching-now", "tool"]);
  expect([worksIn(folder), existsSync(join(folder, "stray"))]).toEqual([true, false]);
});

test("a copy that another start finished first is left in place", async () => {
  answerTool = (response, bytes) => {
    mkdirSync(join(folder, "bin"), { recursive: true });
    writeFileSync(join(folder, "bin/tool"), "in use");
    response.end(bytes);
  };
  await fetchTool();
  expect(readFileSync(join(folder, "bin/tool"), "utf8")).toBe("in use");
});

test("the unpacking libraries can be installed from their own lockfile entries alone", () => {
  const { entries } = lockedLibraries();
  expect(entries).toHaveLength(3);
  for (const [, entry] of entries) {
    expect(entry.integrity).toMatch(/^sha512-/);
    expect(entry.dependencies).toBeUndefined();
    expect(entry.engines?.node ?? ">=18").toMatch(/^>=(1\d|20)\b/);
  }
});
