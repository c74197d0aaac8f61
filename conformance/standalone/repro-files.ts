// The files of a reproduction. The matrix's page makes them too, so nothing here needs Node.
import { escapeMarkup } from "../report/escape.ts";
import type { Matrix, Row } from "../report/matrix.ts";
import { type Files, GENERATED, inlineScript } from "./markup.ts";
import { piecesUsedBy } from "./pieces.ts";
import { reportOf } from "./repro-report.ts";

export interface Recipe {
  script: string;
  words: string[];
  /** What the value is. */
  subject: string;
  served: boolean;
  hasOtherDocuments: boolean;
  opensPopup: boolean;
  usesInsecureHost: boolean;
  headers?: Record<string, string>;
}

function serverScript({ headers = {}, script, words }: Recipe, names: string[]): string {
  const own = Object.entries(headers).map(
    ([name, value]) =>
      `  if (name === "index.html") response.setHeader(${JSON.stringify(name)}, \`${value.replaceAll(/[\\`]/g, "\\$&")}\`);\n`,
  );
  const pipes = /\b(headers|status)\b/.test(script) || words.includes(".whileBusy");
  const piped = String.raw`  const pipe = url.searchParams.get("pipe") ?? "";
  for (const [, header, value] of pipe.matchAll(/header\(([\w-]+),((?:\\.|[^)])*)\)/g)) {
    response.setHeader(header, value.replace(/\\(.)/g, "$1"));
  }
  response.statusCode = Number(/status\((\d+)/.exec(pipe)?.[1] ?? 200);
  await new Promise((resolve) => setTimeout(resolve, 1000 * (/trickle\(d([\d.]+)/.exec(pipe)?.[1] ?? 0)));
`;
  return `// ${GENERATED}. Start it with: node server.mjs [PORT]
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

const port = Number(process.argv[2] ?? 8400);

async function respond(request, response) {
  const url = new URL(request.url, "http://localhost");
  const name = url.pathname.slice(1) || "index.html";
  if (!${JSON.stringify(names).replaceAll(",", ", ")}.includes(name)) return response.writeHead(404).end();
  response.setHeader("Content-Type", \`text/\${name.endsWith(".js") ? "javascript" : "html"}; charset=utf-8\`);
${own.join("")}${pipes ? piped : ""}  response.end(readFileSync(new URL(name, import.meta.url)));
}

// Each port is another origin.
for (const offset of [0, 1, 2, 3, 4]) createServer(respond).listen(port + offset, "127.0.0.1");
console.log(\`Open http://localhost:\${port}/\`);
`;
}

function indexPage(row: Row, { subject, script }: Recipe, helpers: string): string {
  const expected = row.expected ?? "Nothing is specified. The browser must not crash.";
  return `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Running</title>
<link rel="icon" href="data:,">
<!-- ${GENERATED} from its rule ${row.id}. -->
<style>
  :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
  body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
  h1 { font-size: 1.4rem; line-height: 1.3; }
  dd { margin: 0 0 0.75rem; font-family: ui-monospace, monospace; }
</style>
<h1>${escapeMarkup(row.title)}</h1>
<p>The value is ${escapeMarkup(subject.replaceAll("`", ""))}.</p>
<dl role="status">
  <dt>Expected</dt><dd id="expected">${escapeMarkup(expected).replaceAll("&quot;", '"')}</dd>
  <dt>Got</dt><dd id="got">Nothing yet</dd>
  <dt>Verdict</dt><dd id="verdict">Running</dd>
</dl>

<!-- The steps. As a module, they run after the helpers below. -->
${inlineScript(script, ' type="module"')}

${helpers}
`;
}

/** `column` is the runtime that the report is about. With `polyfill`, every document loads that script first. */
export function reproFiles(matrix: Matrix, row: Row, column: number, polyfill?: string): Files {
  if (typeof row.recipe === "string") throw new Error(row.recipe);
  const recipe = row.recipe;
  const { common, serve, repro } = matrix.helpers;
  const pieces = [...common, ...(recipe.hasOtherDocuments ? serve : []), ...repro];
  const helpers = `"use strict";\n\n${piecesUsedBy(recipe.words, pieces)}`;
  const first = polyfill === undefined ? "" : '<script src="polyfill.js" data-polyfill></script>\n';
  const files: Files = {};
  if (recipe.served && recipe.hasOtherDocuments) {
    files["index.html"] = indexPage(row, recipe, `${first}<script src="helpers.js"></script>`);
    files["document.html"] =
      `<!DOCTYPE html>\n<meta charset="utf-8">\n<!-- ${GENERATED}. -->\n${first}<script src="helpers.js" data-id=""></script>\n<body>\n`;
    files["helpers.js"] = `// ${GENERATED}.\n${helpers}\n`;
  } else {
    files["index.html"] = indexPage(row, recipe, first + inlineScript(helpers, ' id="helpers"'));
  }
  if (polyfill !== undefined)
    files["polyfill.js"] = `${polyfill}\n// ${GENERATED}: a copy of the polyfill under test.\n`;
  // A polyfill cannot run tools on a file: URL, whose origin is opaque.
  if (recipe.served || matrix.columns[column]?.runtime !== "native")
    files["server.mjs"] = serverScript(recipe, Object.keys(files));
  files["REPORT.md"] = reportOf(matrix, row, column, recipe, Object.keys(files));
  return files;
}
