import type { Results } from "@webmcp-reference/clients/recorded";
import { readSource } from "#features/source/repository.ts";

export const FOLDER = "packages/clients";

export const RESULTS: Results = JSON.parse(readSource(`${FOLDER}/results.json`));

/** Such as "puppeteer-core 26.1.0". */
export function releaseOf(client: string): string {
  const release = RESULTS.packages[client];
  if (!release) throw new Error(`results.json has no release of ${client}.`);
  return `${release.name} ${release.version}`;
}
