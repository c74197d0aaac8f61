import { join } from "node:path";
import type { Gallery, Variant } from "@webmcp-reference/audit/gallery";
import { execaSync } from "execa";
import { ROOT } from "#features/source/repository.ts";

let built: Gallery | undefined;

/** The audit's own test pages, with the rule that each shows. */
export function gallery(): Gallery {
  const script = join(/* turbopackIgnore: true */ ROOT, "packages/audit/gallery/print.ts");
  built ??= JSON.parse(execaSync(process.execPath, [script]).stdout) as Gallery;
  return built;
}

export const livePath = (rule: string, variant: Variant): string => `/gallery/${rule}/${variant}.html`;

/** A static export keeps no headers, so a page that needs some has a `.headers` file, which the launcher's server reads. */
export function galleryFiles(): Gallery["files"] {
  const { files } = gallery();
  const beside = Object.entries(files).flatMap(([path, { headers }]) => {
    const body = Object.entries(headers)
      .map(([name, value]) => `${name}: ${value}\n`)
      .join("");
    return body ? [[`${path}.headers`, { body, type: "text/plain", headers: {} }]] : [];
  });
  return { ...files, ...Object.fromEntries(beside) };
}
