import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import type { Results } from "./recorded.ts";

const PATH = join(import.meta.dirname, "../results.json");
const ADVICE =
  "If the change is right, record it: npx playwright test -c packages/clients --update-snapshots";

export const readResults = (): Results => JSON.parse(readFileSync(PATH, "utf8"));

const isRecording = (): boolean => ["all", "changed"].includes(test.info().config.updateSnapshots);

/** Makes the change to results.json when recording. Otherwise the file must hold it already. */
export function expectRecorded(change: (results: Results) => void): void {
  const results = readResults();
  change(results);
  if (isRecording()) writeFileSync(PATH, `${JSON.stringify(results, null, 2)}\n`);
  else expect(results, `results.json differs from this run. ${ADVICE}`).toEqual(readResults());
}

/** Recorded but never compared, so that a browser that behaves the same may run the suite. */
export function noteBrowser(version: string): void {
  if (isRecording()) expectRecorded((results) => void (results.browser = version));
}
