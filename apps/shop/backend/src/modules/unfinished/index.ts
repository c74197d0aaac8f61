import { container } from "@medusajs/framework";
import { Module } from "@medusajs/framework/utils";
import { settleAll } from "../../lib/recovery.ts";
import { UNFINISHED_MODULE, UnfinishedService } from "./service.ts";

class SettlingService extends UnfinishedService {
  /** Medusa waits for this before it listens. */
  readonly __hooks = {
    async onApplicationStart(): Promise<void> {
      // `exec` and `db:migrate` start the modules too, perhaps beside a server whose locks they cannot see.
      if (!process.argv.includes("start")) return;
      await settleAll(container);
    },
  };
}

export default Module(UNFINISHED_MODULE, { service: SettlingService });
