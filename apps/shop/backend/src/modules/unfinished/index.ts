import { container } from "@medusajs/framework";
import { Module } from "@medusajs/framework/utils";
import { settleAll } from "../../lib/recovery.ts";
import { UNFINISHED_MODULE, UnfinishedService } from "./service.ts";

class SettlingService extends UnfinishedService {
  /** Medusa waits for this before it listens. */
  readonly __hooks = { onApplicationStart: (): Promise<void> => settleAll(container) };
}

export default Module(UNFINISHED_MODULE, { service: SettlingService });
