// The rules are in .oxlintrc.json. This shows that each of them can fail.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../launcher/settings.ts";

function complaintsAbout(file, source) {
  const project = mkdtempSync(join(tmpdir(), "import-rules-"));
  copyFileSync(join(ROOT, ".oxlintrc.json"), join(project, ".oxlintrc.json"));
  mkdirSync(dirname(join(project, file)), { recursive: true });
  writeFileSync(join(project, file), source);
  const oxlint = [join(ROOT, "node_modules/oxlint/bin/oxlint"), "--format", "json"];
  const { stdout } = spawnSync(process.execPath, oxlint, { cwd: project, encoding: "utf8" });
  rmSync(project, { recursive: true });
  return JSON.parse(stdout).diagnostics.filter(({ code }) => code.includes("no-restricted-imports"));
}

test.each([
  ["apps/shop/e2e/a.ts", 'import "../../booking/src/b.ts"', "packages only"],
  ["apps/shop/src/a.ts", 'export * from "@webmcp-reference/conformance"', "packages only"],
  ["apps/shop/src/lib/a.ts", 'await import("../../../../scripts/start.ts")', "# alias"],
  ["apps/booking/src/db/a.ts", 'import type { A } from "#features/slots/b.ts"', "one way"],
  ["apps/shop/src/ui/a.tsx", 'import "#features/cart/b.ts"', "one way"],
  ["apps/shop/src/features/cart/a.ts", 'import "#frame/header.tsx"', "one way"],
  ["apps/shop/src/frame/a.ts", 'import "#app/page.tsx"', "one way"],
  ["apps/forms/src/features/staff/a.tool.ts", 'import "drizzle-orm/pg-core"', "through an action"],
  ["apps/forms/src/features/staff/a.tool.ts", 'import "#db/client.ts"', "through an action"],
  ["apps/forms/src/features/staff/a.tool.ts", 'import "@/db/client.ts"', "# alias"],
  ["apps/forms/src/features/staff/a.tool.ts", 'import "../../db/client.ts"', "# alias"],
  ["packages/webmcp/src/core/a.ts", 'import type { X } from "zod/mini"', "no package"],
  ["packages/webmcp/src/core/a.ts", 'import "react"', "no package"],
  ["packages/webmcp/src/core/a.ts", 'import "../react/use-tool"', "before it"],
  ["packages/webmcp/src/react/a.ts", 'import "next/navigation"', "React and the polyfill only"],
  ["conformance/harness/a.ts", 'import "@webmcp-reference/webmcp/dialect"', "no site code"],
  ["conformance/harness/a.ts", 'import "../../packages/webmcp/src/index.ts"', "no site code"],
  ["packages/audit/src/a.ts", 'import "@webmcp-reference/webmcp/page-agent"', "not the library"],
  ["packages/audit/src/a.ts", 'import "../../webmcp/src/index.ts"', "not the library"],
])("%s may not say %s", (file, source, rule) => {
  expect(JSON.stringify(complaintsAbout(file, source))).toContain(rule);
});
