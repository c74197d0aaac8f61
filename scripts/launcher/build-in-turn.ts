import { install } from "../install/install.ts";
import type { Packages } from "../install/plan.ts";
import { SERVICES } from "../sites/index.ts";
import type { Service } from "../sites/service.ts";
import { whenCoreIsFree } from "./builds.ts";
import { runToEnd } from "./processes.ts";
import { Problem, step } from "./progress.ts";
import { ROOT } from "./settings.ts";

export interface Turns {
  /** The end of each service's build. */
  built: Map<Service, Promise<void>>;
  /** The end of the last install. */
  installed: Promise<void>;
}

async function installAs(label: string, packages: Packages): Promise<void> {
  const npm = (args: string[]): Promise<void> =>
    step(label, () => runToEnd("install", { argv: ["npm", ...args] }));
  await whenCoreIsFree(() => install(ROOT, packages, npm)).catch((cause: unknown) => {
    throw cause instanceof Problem
      ? new Problem(`${cause.message}\n  The install needs the network once.`)
      : cause;
  });
}

const workspacesOf = (services: Service[]): string[] => services.map(({ workspace }) => workspace);

/**
 * Installs only what the sites that open early need, and builds the first with the machine to itself. The others are
 * then built while a backend's packages, which are most of them, are installed.
 */
export function buildInTurn(services: Service[], build: (service: Service) => Promise<void>): Turns {
  // After a whole start, no command may need the network: the next one may be on a stage.
  const isWhole = SERVICES.every((service) => service.internal || services.includes(service));
  const {
    first = [],
    second = [],
    later = [],
    backend = [],
  } = Object.groupBy(services, ({ opens, internal }) => opens ?? (internal ? "backend" : "later"));
  const built = new Map<Service, Promise<void>>();
  const buildAfter = (earlier: Promise<unknown>, turn: Service[]): void => {
    for (const service of turn)
      built.set(
        service,
        earlier.then(() => build(service)),
      );
  };

  const earlyInstalled = installAs("Installing the first packages", workspacesOf([...first, ...second]));
  buildAfter(earlyInstalled, first);
  const firstBuilt = Promise.all([earlyInstalled, ...built.values()]);
  const sitesInstalled = firstBuilt.then(() =>
    installAs("Installing the sites' packages", workspacesOf(later)),
  );
  const installed = sitesInstalled.then(() =>
    installAs("Installing the other packages", isWhole ? "everything" : workspacesOf(backend)),
  );
  buildAfter(firstBuilt, second);
  buildAfter(sitesInstalled, later);
  buildAfter(installed, backend);
  return { built, installed };
}
