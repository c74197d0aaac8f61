// The one build of this site, for `npm run build` here and for the launcher.
import { fileURLToPath } from "node:url";
import { execaNode } from "execa";

const next = fileURLToPath(import.meta.resolve("next/dist/bin/next"));

// Turbopack keeps all of Zod, which adds 70 KB to the page.
const { exitCode = 1 } = await execaNode(next, ["build", "--webpack"], {
  cwd: import.meta.dirname,
  env: { NEXT_TELEMETRY_DISABLED: "1" },
  ipc: false,
  stdio: "inherit",
  reject: false,
});
if (exitCode !== 0) process.exit(exitCode);

await import("./point-styles-at-fonts.ts");
await import("./add-content-policy.ts");
