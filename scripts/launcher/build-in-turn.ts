import { install } from "../install/install.ts";
import type { Packages } from "../install/plan.ts";
import { SERVICES } from "../sites/index.ts";
import type { Service } from "../sites/service.ts";
import type { Options } from "./options.ts";
import { runToEnd } from "./processes.ts";
import { Problem, step } from "./progress.ts";
import { ROOT } from "./settings.ts";

async function installFor(services: Service[], packages: Packages): Promise<void> {
  const label = `Installing packages for ${services.map(({ name }) => name).join(", ")}`;
  await install(ROOT, packages, (args) =>
    step(label, () => runToEnd("install", { argv: ["npm", ...args] })).catch((cause: unknown) => {
      throw cause instanceof Problem
        ? new Problem(`${cause.message}\n  The install needs the network once.`)
        : cause;
    }),
  );
}

/** Installs and builds the services that go first, and then the others. Gives each one's end. */
export function buildInTurn(
  { services }: Options,
  build: (service: Service) => Promise<void>,
): Map<Service, Promise<void>> {
  const first = services.filter((service) => service.goesFirst);
  // A backend leads, because its database is the longest job, and can begin only when it is built.
  const others = services
    .filter((service) => !service.goesFirst)
    .toSorted((a, b) => Number(b.internal ?? false) - Number(a.internal ?? false));
  // After a whole start, no command may need the network: the next one may be on a stage.
  const isWhole = SERVICES.every((service) => service.internal || services.includes(service));

  const built = new Map<Service, Promise<void>>();
  let installed = Promise.resolve();
  for (const turn of [first, others].filter(({ length }) => length > 0)) {
    const packages = isWhole && turn === others ? "everything" : turn.map(({ workspace }) => workspace);
    installed = installed.then(() => installFor(turn, packages));
    for (const service of turn)
      built.set(
        service,
        installed.then(() => build(service)),
      );
  }
  return built;
}
