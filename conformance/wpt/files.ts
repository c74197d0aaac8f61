// Answers a request as wptserve's file handler would.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { lookup } from "mrmime";
import { escapeMarkup } from "../report/escape.ts";
import { pageForScript } from "./manifest.ts";
import { type Deployment, readPipes, substitute, Unsupported } from "./templates.ts";
import { fileAt, STAND_INS, type Tree } from "./tree.ts";

export interface Answer {
  status: number;
  headers: Headers;
  body: Buffer;
  delayMs: number;
}

/** A missing file of these kinds is one that a checkout would have. Others may be missing on purpose. */
const EXPECTED_TO_EXIST = /\.(js|html)$|^\/(common|resources|interfaces)\//;

function bodyAt(tree: Tree, urlPath: string): Buffer | undefined {
  if (urlPath.endsWith(".py")) throw new Unsupported(`the Python handler ${urlPath}`);
  if (urlPath.startsWith("/resources/testdriver"))
    throw new Unsupported("testdriver.js, which needs WebDriver");
  const file = fileAt(tree, urlPath);
  if (file) return readFileSync(file);
  const scriptPath = urlPath.replace(/\.(window|any)\.html$/, ".$1.js");
  const script = fileAt(tree, scriptPath);
  const text = script ? pageForScript(readFileSync(script, "utf8"), scriptPath) : STAND_INS[urlPath]?.();
  if (text === undefined && EXPECTED_TO_EXIST.test(urlPath)) throw new Unsupported(`the file ${urlPath}`);
  return text === undefined ? undefined : Buffer.from(text);
}

/** From the folder's headers file and then the file's own. */
function siblingHeaders(file: string, fill: (text: string) => string): [name: string, value: string][] {
  return [path.join(path.dirname(file), "__dir__"), file].flatMap((base) => {
    const sibling = [`${base}.sub.headers`, `${base}.headers`].find(existsSync);
    // TextDecoder drops a byte order mark.
    const text = sibling ? new TextDecoder().decode(readFileSync(sibling)) : "";
    const lines = (sibling?.endsWith(".sub.headers") ? fill(text) : text).matchAll(/^([\w-]+):(.*)$/gm);
    return [...lines].map(([, name = "", value = ""]): [string, string] => [name, value.trim()]);
  });
}

export function answerFor(tree: Tree, deployment: Deployment, url: URL): Answer {
  const urlPath = decodeURIComponent(url.pathname);
  const raw = bodyAt(tree, urlPath);
  if (!raw) return { status: 404, headers: new Headers(), body: Buffer.alloc(0), delayMs: 0 };
  const { status = 200, delayMs, ...piped } = readPipes(url.searchParams.get("pipe") ?? "");
  const file = fileAt(tree, urlPath) ?? fileAt(tree, urlPath.replace(/\.html$/, ".js"));
  const headers = new Headers(file ? siblingHeaders(file, (text) => substitute(text, deployment, url)) : []);
  if (!headers.has("Content-Type"))
    headers.set("Content-Type", lookup(urlPath) ?? "application/octet-stream");
  for (const [name, value, appends] of piped.headers) headers[appends ? "append" : "set"](name, value);
  const substitutes = piped.substitutes || path.posix.basename(urlPath).includes(".sub.");
  const escape = urlPath.endsWith(".html") ? escapeMarkup : String;
  const body = substitutes ? Buffer.from(substitute(raw.toString(), deployment, url, escape)) : raw;
  return { status, headers, body, delayMs };
}
