import { install } from "../install/install.ts";
import { SERVICES } from "../sites/index.ts";
import type { Service } from "../sites/service.ts";
import { whenCoreIsFree } from "./builds.ts";
import type { Options } from "./options.ts";
import { runToEnd } from "./processes.ts";
import { Problem, step } from "./progress.ts";
import { ROOT } from "./settings.ts";

async function runNpm(services: Service[], args: string[]): Promise<void> {
  const label = `Installing packages for ${services.map(({ name }) => name).join(", ")}`;
  await step(label, () => runToEnd("install", { argv: ["npm", ...args] })).catch((cause: unknown) => {
    throw cause instanceof Problem
      ? new Problem(`${cause.message}\n  The install needs the network once.`)
      : cause;
  });
}

/**
 * Installs in three turns, and builds each turn's services while the next is installed. A backend has the most
 * packages, so it goes last. Gives the end of each service's build.
 */
export function buildInTurn(
  { services }: Options,
  build: (service: Service) => Promise<void>,
): Map<Service, Promise<void>> {
  const turns = [
    services.filter(({ goesFirst }) => goesFirst),
    services.filter(({ goesFirst, internal }) => !goesFirst && !internal),
    services.filter(({ internal }) => internal),
  ].filter(({ length }) => length > 0);
  // After a whole start, no command may need the network: the next one may be on a stage.
  const isWhole = SERVICES.every((service) => service.internal || services.includes(service));

  const built = new Map<Service, Promise<void>>();
  let installed = Promise.resolve();
  for (const turn of turns) {
    const packages = isWhole && turn === turns.at(-1) ? "everything" : turn.map(({ workspace }) => workspace);
    installed = installed.then(() =>
      whenCoreIsFree(() => install(ROOT, packages, (args) => runNpm(turn, args))),
    );
    for (const service of turn)
      built.set(
        service,
        installed.then(() => build(service)),
      );
  }
  return built;
}
