// A static host sends no nonce, so each exported page gets a policy that lists its inline scripts by hash.
import { hash } from "node:crypto";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { modelOrigins } from "@webmcp-reference/site-kit/model-origins";

const CHARSET = '<meta charSet="utf-8"/>';

for (const name of globSync("out/**/*.html", { cwd: import.meta.dirname })) {
  const file = join(import.meta.dirname, name);
  const html = readFileSync(file, "utf8");
  if (!html.includes(CHARSET)) throw new Error(`${file} has no ${CHARSET} to put the policy after.`);

  const hashes = [...html.matchAll(/<script[^>]*>([^<].*?)<\/script>/gs)].map(
    ([, source = ""]) => `'sha256-${hash("sha256", source, "base64")}'`,
  );
  const policy = [
    "default-src 'self'",
    `script-src 'self' ${hashes.join(" ")}`,
    "img-src 'self' data:",
    ["connect-src 'self'", ...modelOrigins()].join(" "),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  writeFileSync(
    file,
    html.replace(CHARSET, `${CHARSET}<meta http-equiv="Content-Security-Policy" content="${policy}"/>`),
  );
}
