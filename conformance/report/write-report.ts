import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { bundle } from "../harness/bundle.ts";
import type { Rule } from "../harness/rule.ts";
import { buildMatrix, inReadingOrder } from "./build-matrix.ts";
import { makeFolder } from "./json-file.ts";
import type { Run } from "./wptreport.ts";

const asset = async (name: string): Promise<string> =>
  // The parser turns CRLF into LF, which would break the policy's hashes on a Windows checkout.
  (await readFile(path.join(import.meta.dirname, "page", name), "utf8")).replaceAll("\r\n", "\n");
const hashOf = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Writes one file that needs no other. Results reach the page as JSON, and it shows them only as text. */
export async function writeReport(
  runs: Run[],
  rules: Rule[],
  out: string,
  expectations?: string,
): Promise<string> {
  const [body, style, script] = await Promise.all([
    asset("body.html"),
    asset("style.css"),
    bundle("./report/page/main.ts"),
  ]);
  const data = JSON.stringify(await buildMatrix(inReadingOrder(runs), rules, expectations)).replaceAll(
    "<",
    "\\u003c",
  );
  const file = path.join(out, "index.html");
  makeFolder(out);
  await writeFile(
    file,
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src ${hashOf(style)}; script-src ${hashOf(script)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>WebMCP conformance</title>
<link rel="icon" href="data:,">
<style>${style}</style>
${body}
<script type="application/json" id="matrix">${data}</script>
<script>${script}</script>
`,
  );
  return file;
}
