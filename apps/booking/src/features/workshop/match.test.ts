import { expect, test } from "vitest";
import { MECHANICS, SERVICES } from "#db/seed-data.ts";
import { matchJob } from "./match.ts";

const workshop = { services: SERVICES, mechanics: MECHANICS };

test.each([
  ...SERVICES.flatMap(({ id, name }) => [
    [name, id],
    [id, id],
  ]),
  [" TUNE UP ", "tune-up"],
  ["a tuneup", "tune-up"],
  ["puncture", "flat-repair"],
  ["fix my flat tire", "flat-repair"],
  ["a brake job", "brake-service"],
  ["bike fit", "bike-fitting"],
])("the service %j is %s", (service, id) => {
  expect(matchJob(workshop, { service })).toMatchObject({ service: { id } });
});

test.each(["Inés", "ines", " INES calderon "])("the mechanic %j is Inés", (staff) => {
  expect(matchJob(workshop, { service: "Tune-up", staff }).mechanics.map(({ id }) => id)).toEqual(["ines"]);
});

test.each([
  [{ service: "repair" }, "invalid_input", /Flat repair, Brake service, Wheel truing/],
  [{ service: "haircut" }, "not_found", /^service .*Tune-up/],
  [{ service: "Tune-up", staff: "Zed" }, "not_found", /^staff .*Mara Okafor/],
  [{ service: "Bike fitting", staff: "Jun" }, "invalid_input", /Choose from: Inés Calderón\./],
])("%j is refused with the choices", (typed, code, error) => {
  expect(matchJob(workshop, typed)).toMatchObject({ code, error: expect.stringMatching(error) });
});
