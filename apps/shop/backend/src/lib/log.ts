import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";

/** Logs the error's kind and place. Its message is left out, since Medusa's quote addresses and whole queries. */
export function logFailure(container: MedusaContainer, what: string, error: unknown): void {
  // A workflow throws a plain copy of its step's error.
  const { name, type, code, stack } = Object(error);
  const kind = [name, type, code].filter(Boolean).join(" ");
  const frames = String(stack).match(/^ +at .*:\d+:\d+\)?$/gm) ?? [];
  container.resolve(ContainerRegistrationKeys.LOGGER).error([`${what}: ${kind}`, ...frames].join("\n"));
}
