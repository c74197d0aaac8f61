import { parseArgs } from "node:util";
import { SERVICES } from "../sites/index.ts";
import type { Service } from "../sites/service.ts";
import { readHost, type Host } from "./host.ts";
import { Problem } from "./progress.ts";
import { PORT_BASE } from "./settings.ts";

export interface Options extends Host {
  /** The sites asked for and what they need, each after its needs. */
  services: Service[];
  dev: boolean;
  fresh: boolean;
  /** Databases that the person has named, to be dropped whoever made them or is using them. */
  drop: string[];
}

const SITE_NAMES = SERVICES.filter((service) => !service.internal).map((service) => service.name);

export const USAGE = `Usage: npm start -- [SITE...] [--host[=NAME]] [--fresh] [--drop=DATABASE,...]

  SITE             ${SITE_NAMES.join(", ")}. By default, all of them
  --host[=NAME]    Serve other machines too, under NAME or this machine's address.
                   A loopback NAME serves this machine alone
  --fresh          Put those sites' demo data back to its seed first
  --drop=DATABASE  Let a reset drop these from the server in DATABASE_URL, although
                   this data folder did not make them or they are in use

npm run dev takes the same arguments and reloads on edits. npm run reset takes SITE and --drop.`;

export const asksForHelp = (args: string[]): boolean => args.includes("--help") || args.includes("-h");

export async function readOptions(args: string[]): Promise<Options> {
  if (!Number.isInteger(PORT_BASE) || PORT_BASE < 1024 || PORT_BASE > 65_000) {
    throw new Problem("WEBMCP_PORT_BASE must be a whole number from 1024 to 65000.");
  }
  const { values, positionals } = parse(args);
  const names = listOf(positionals);
  return {
    services: withNeeds(names.length > 0 ? names : SITE_NAMES),
    dev: values.dev ?? false,
    fresh: values.fresh ?? false,
    drop: listOf(values.drop ?? []),
    ...(await readHost(values.host)),
  };
}

function listOf(typed: string[]): string[] {
  return typed.flatMap((one) => one.toLowerCase().split(/[\s,]+/)).filter(Boolean);
}

function parse(args: string[]): {
  values: { dev?: boolean; fresh?: boolean; host?: string; drop?: string[] };
  positionals: string[];
} {
  // parseArgs has no optional values, so a --host that no address follows is given an empty one.
  const isAddress = (next = "-"): boolean => !next.startsWith("-") && !SITE_NAMES.includes(next);
  const spelled = args.map((arg, index) =>
    arg === "--host" && !isAddress(args[index + 1]) ? "--host=" : arg,
  );
  const options = {
    dev: { type: "boolean" },
    fresh: { type: "boolean" },
    host: { type: "string" },
    drop: { type: "string", multiple: true },
  } as const;
  try {
    return parseArgs({ args: spelled, options, allowPositionals: true });
  } catch (error) {
    throw new Problem(`${(error as Error).message.split(". ")[0]}.\n\n${USAGE}`);
  }
}

function withNeeds(names: readonly string[]): Service[] {
  const services = names.flatMap((name) => {
    const service = SERVICES.find((candidate) => candidate.name === name);
    if (!service) throw new Problem(`There is no site "${name}". Choose from: ${SITE_NAMES.join(", ")}.`);
    return [...withNeeds(service.needs ?? []), service];
  });
  return [...new Set(services)];
}
