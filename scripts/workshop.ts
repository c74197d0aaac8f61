// Checks a learner's answers to docs/workshop.md: npm run workshop -- [1|2|3]
import { execa } from "execa";
import { ROOT } from "./launcher/settings.ts";
import { ensureChromium } from "./testing/ensure-chromium.ts";

const [exercise = ""] = process.argv.slice(2);
if (!/^[123]?$/.test(exercise)) {
  console.error("Give 1, 2 or 3, or nothing to check all three exercises.");
  process.exit(1);
}
const args = ["test", "-c", "apps/guide/workshop/workshop.config.ts", "--grep", `Exercise ${exercise}`];
const { exitCode } = await execa(process.execPath, ["node_modules/@playwright/test/cli.js", ...args], {
  cwd: ROOT,
  env: { CHROME_PATH: ensureChromium() },
  stdio: "inherit",
  reject: false,
});
process.exitCode = exitCode ?? 1;
