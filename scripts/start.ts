import { styleText } from "node:util";
import { modelOrigins } from "../packages/site-kit/src/model-origins.ts";
import { isLoopback } from "./launcher/host.ts";
import { runCommand } from "./launcher/lifetime.ts";
import { asksForHelp, readOptions, USAGE } from "./launcher/options.ts";
import { Problem } from "./launcher/progress.ts";
import { startStack, urlOf } from "./launcher/stack.ts";

/** A fault in this setting would otherwise fail every page. */
function checkModelOrigins(): void {
  try {
    modelOrigins();
  } catch (cause) {
    throw cause instanceof Error ? new Problem(cause.message) : cause;
  }
}

runCommand(async () => {
  const args = process.argv.slice(2);
  if (asksForHelp(args)) return console.log(USAGE);

  const options = await readOptions(args);
  checkModelOrigins();
  await startStack(options);

  const sites = options.services.filter((service) => !service.internal);
  const rows = sites.map(
    (site) =>
      `  ${site.name.padEnd(10)} ${styleText("cyan", urlOf(site, options))}  ${styleText("dim", site.summary)}`,
  );
  if (!isLoopback(options.bind)) {
    rows.push(
      "",
      "Other machines can reach these sites.",
      "Off localhost, browsers offer WebMCP over HTTPS only. See docs/deployment.md.",
    );
  }
  console.log(
    `\nReady in ${process.uptime().toFixed(1)} s. Ctrl-C stops everything.\n\n${rows.join("\n")}\n`,
  );
});
