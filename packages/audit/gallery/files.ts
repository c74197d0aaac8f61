import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { build } from "esbuild";
import { escape } from "html-escaper";
import { polyfillSource } from "../src/browser/polyfill.ts";
import { BOOKS } from "./browser/books.ts";
import { type Mistake, type Variant, VARIANTS } from "./mistakes.ts";

export interface GalleryFile {
  body: string;
  type: string;
  /** Those that the page asks for, which are part of its mistake or its fix. */
  headers: Record<string, string>;
}

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
};

const inBrowser = (name: string): string => join(import.meta.dirname, "browser", name);

async function bundled(name: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [inBrowser(name)],
    bundle: true,
    format: "esm",
    write: false,
    absWorkingDir: import.meta.dirname,
  });
  return outputFiles.map(({ text }) => text).join("");
}

function pageOf(mistake: Mistake, variant: Variant): string {
  const { source } = mistake[variant];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(mistake.title)}: ${variant}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="../page.css">
<script src="../polyfill.js"></script>
<main>
<h1>Quill Lane Books</h1>
${source}
<output id="shown">An invented shop, with three books in stock.</output>
</main>
<aside><h2>You are the agent</h2><div id="agent" data-try="${escape(/<!-- try: (.*) -->/.exec(source)?.[1] ?? "{}")}"></div></aside>
<script type="module" src="../stage.js"></script>
</html>
`;
}

/** Everything that a server needs, by path: `RULE/flawed.html`, `RULE/fixed.html`, and what those load. */
export async function galleryFiles(mistakes: Mistake[]): Promise<Record<string, GalleryFile>> {
  const bodies = [
    ["kit.js", await bundled("kit.ts")],
    ["stage.js", await bundled("stage.ts")],
    ["polyfill.js", await polyfillSource()],
    ["page.css", readFileSync(inBrowser("page.css"), "utf8")],
    ["books.json", JSON.stringify(BOOKS)],
    ...mistakes.flatMap((one) =>
      VARIANTS.map((variant) => [`${one.id}/${variant}.html`, pageOf(one, variant)]),
    ),
  ];
  return Object.fromEntries(
    bodies.map(([path = "", body = ""]) => {
      const headers = [...body.matchAll(/^<!-- header: ([\w-]+): (.*) -->$/gm)].map((match) =>
        match.slice(1),
      );
      return [
        path,
        { body, type: `${TYPES[extname(path)]}; charset=utf-8`, headers: Object.fromEntries(headers) },
      ];
    }),
  );
}
