import { runCommand, shutDown } from "./launcher/lifetime.ts";
import { asksForHelp, readOptions, USAGE } from "./launcher/options.ts";
import { startPostgres } from "./launcher/postgres.ts";
import { resetDatabases } from "./launcher/reset-databases.ts";
import { claim } from "./launcher/stack.ts";

runCommand(async () => {
  const args = process.argv.slice(2);
  if (asksForHelp(args)) return console.log(USAGE);

  const options = await readOptions(args);
  if (options.services.some((service) => service.database)) {
    await claim([], true);
    await resetDatabases(await startPostgres(), options);
  }
  console.log("The next start begins from the seed.");
  await shutDown();
});
