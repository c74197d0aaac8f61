import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { install } from "../install/install.ts";
import { SERVICES } from "../sites/index.ts";
import { buildInTurn } from "./build-in-turn.ts";

vi.mock("../install/install.ts");

const nameOf = (workspace) => SERVICES.find((service) => service.workspace === workspace).name;

/** The steps that are under way together. Each round ends all of them at once. */
async function rounds(services) {
  const underWay = new Map<string, () => void>();
  const begin = (step) => new Promise<void>((resolve) => underWay.set(step, resolve));
  vi.mocked(install).mockImplementation(async (_, packages) => {
    if (packages.length > 0) await begin(`install ${packages.map?.(nameOf).join(" ") ?? packages}`);
  });
  const { built, installed } = buildInTurn(services, ({ name }) => begin(`build ${name}`));
  const seen = [];
  for (await setImmediate(); underWay.size > 0; await setImmediate()) {
    seen.push([...underWay.keys()].toSorted());
    for (const end of underWay.values()) end();
    underWay.clear();
  }
  await Promise.all([installed, ...built.values()]);
  return seen;
}

const named = (...names) => SERVICES.filter(({ name }) => names.includes(name));

test("the guide is built alone, and each other service once its packages are there", async () => {
  expect(await rounds([...SERVICES])).toEqual([
    ["install guide newspaper"],
    ["build guide"],
    ["build newspaper", "install shop booking forms"],
    ["build booking", "build forms", "build shop", "install everything"],
    ["build medusa"],
  ]);
});

test("sites that are named get their own packages only", async () => {
  expect(await rounds(named("newspaper"))).toEqual([["install newspaper"], ["build newspaper"]]);
  expect(await rounds(named("shop", "medusa"))).toEqual([
    ["install shop"],
    ["build shop", "install medusa"],
    ["build medusa"],
  ]);
});
