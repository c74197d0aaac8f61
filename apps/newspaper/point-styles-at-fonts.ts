// With a relative assetPrefix, webpack writes a font's address as the page would see it, not the stylesheet.
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

for (const name of globSync("out/_next/static/css/*.css", { cwd: import.meta.dirname })) {
  const file = join(import.meta.dirname, name);
  writeFileSync(file, readFileSync(file, "utf8").replaceAll("url(_next/static/", "url(../"));
}
