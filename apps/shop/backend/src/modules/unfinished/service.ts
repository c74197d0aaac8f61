import type { MedusaContainer } from "@medusajs/framework/types";
import { MedusaService } from "@medusajs/framework/utils";
import { UnfinishedWork } from "./models/unfinished-work.ts";

export const UNFINISHED_MODULE = "unfinished";

export class UnfinishedService extends MedusaService({ UnfinishedWork }) {}

export const unfinished = (container: MedusaContainer): UnfinishedService =>
  container.resolve(UNFINISHED_MODULE);
