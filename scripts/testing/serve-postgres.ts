// The process behind `startSharedPostgres`. It sends its parent the server's URL, and ends when that lets go.
import { query } from "../launcher/databases.ts";
import { runCommand, shutDown } from "../launcher/lifetime.ts";
import { startPostgres } from "../launcher/postgres.ts";
import { claim } from "../launcher/stack.ts";

process.once("disconnect", () => void shutDown());

runCommand(async () => {
  await claim([], true);
  const server = await startPostgres();
  // No test needs its rows to outlive a power cut, so none waits for the disk.
  await query(server, "alter system set synchronous_commit = off");
  await query(server, "select pg_reload_conf()");
  process.send?.(server);
});
