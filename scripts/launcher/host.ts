import { lookup } from "node:dns/promises";
import { BlockList, isIP, isIPv6 } from "node:net";
import { hostname as machineName, networkInterfaces } from "node:os";
import { Problem } from "./progress.ts";

export interface Host {
  /** The address to listen on. */
  bind: string;
  /** What visitors type, as it stands in a URL. */
  hostname: string;
}

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export const isLoopback = (address: string): boolean =>
  LOOPBACK.check(address, isIPv6(address) ? "ipv6" : "ipv4");

const isEveryAddress = (address: string): boolean => address === "0.0.0.0" || address === "::";

const inUrl = (address: string): string => (isIPv6(address) ? `[${address}]` : address);

/** Where this machine reaches a server that listens on `bind`. */
export const ownAddress = (bind: string): string => (isEveryAddress(bind) ? "127.0.0.1" : inUrl(bind));

/** Reads the value of --host, which is "" for a bare --host. */
export async function readHost(typed = "localhost"): Promise<Host> {
  const url = URL.parse(`http://${inUrl(typed.trim() || "0.0.0.0")}`);
  if (!url || url.href !== `http://${url.hostname}/`) {
    throw new Problem(`--host takes a name or an address alone, such as stage.local, and not "${typed}".`);
  }
  const { hostname } = url;
  const address = hostname.replace(/^\[|\]$/g, "");
  if (isEveryAddress(address)) return { bind: address, hostname: networkAddress() };
  return { bind: isIP(address) ? address : await addressFor(hostname), hostname };
}

const firstLabel = (name: string): string | undefined => name.toLowerCase().split(".")[0];

async function addressFor(name: string): Promise<string> {
  // Browsers take these names for loopback without asking DNS.
  if (/(^|\.)localhost(\.localdomain)?\.?$/.test(name)) return "127.0.0.1";
  // Debian maps the machine's own name to 127.0.1.1, though the room knows it by its network address.
  if (firstLabel(name) === firstLabel(machineName())) return "0.0.0.0";
  const [first, ...others] = await lookup(name, { all: true, order: "ipv4first" }).catch(() => []);
  return first && [first, ...others].every(({ address }) => isLoopback(address)) ? first.address : "0.0.0.0";
}

function networkAddress(): string {
  const addresses = Object.values(networkInterfaces()).flat();
  return addresses.find((found) => found?.family === "IPv4" && !found.internal)?.address ?? "localhost";
}
