// Serves a static export, as any file host would: static-server.ts FOLDER ADDRESS, on PORT.
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";

const [folder = ".", address] = process.argv.slice(2);

async function notFound(_request: IncomingMessage, response: ServerResponse): Promise<void> {
  // The page is missing for a moment while the site is built again.
  const page = await readFile(join(folder, "404.html"), "utf8").catch(() => "Not found");
  response.writeHead(404, { "Content-Type": "text/html; charset=utf-8" });
  // The newspaper's addresses are relative, and the unknown one may be several folders deep.
  response.end(page.replace("<head>", '<head><base href="/">'));
}

/** A file may have its headers beside it, in NAME.headers, one to a line. */
function setHeaders(response: ServerResponse, path: string): void {
  const file = join(folder, join("/", `${path}.headers`));
  if (!existsSync(file)) return;
  for (const [, name = "", value = ""] of readFileSync(file, "utf8").matchAll(/^([\w-]+): (.*)$/gm)) {
    response.setHeader(name, value);
  }
}

/** The guide shows how far the launcher is with each site. */
async function sendProgress(file: string, response: ServerResponse): Promise<void> {
  response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-store" });
  response.end(await readFile(file).catch(() => "{}"));
}

const serve = sirv(folder, { dev: true, etag: true, onNoMatch: notFound, setHeaders });
createServer((request, response) => {
  const { PROGRESS_FILE } = process.env;
  if (PROGRESS_FILE && request.url === "/progress.json") void sendProgress(PROGRESS_FILE, response);
  else serve(request, response);
}).listen(Number(process.env.PORT), address);
