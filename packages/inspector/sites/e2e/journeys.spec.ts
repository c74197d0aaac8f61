import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { ungivenPersonalData } from "../../../agent/src/defences/personal-data.ts";
import { foreignLink } from "../../../agent/src/defences/same-origin.ts";
import { readJourneys } from "../../src/journeys/read.ts";

for (const site of ["shop", "booking", "newspaper", "forms"]) {
  test(`${site}: each journey's request gives the details and links that its recorded run passes @once`, () => {
    const file = new URL(`../../../../apps/${site}/evals.json`, import.meta.url);
    const objections = readJourneys(readFileSync(file), site).flatMap(({ request, steps }) =>
      steps
        .filter(({ isCheck }) => !isCheck)
        .map((step) => ({ input: step.arguments }))
        .flatMap((call) => foreignLink(call, [], request) ?? ungivenPersonalData(call, request) ?? []),
    );
    expect(objections).toEqual([]);
  });
}
