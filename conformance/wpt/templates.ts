// wptserve's two small languages: {{substitutions}} in .sub files, and ?pipe= in a URL.
import { randomUUID } from "node:crypto";
import { WPT_SITES, WPT_SUBDOMAINS, wptHost } from "../harness/hosts.ts";

/** The test asked for something that WPT's own server has and this one does not. */
export class Unsupported extends Error {}

export interface Deployment {
  /** The last label of every host name. */
  suffix: string;
  ports: Record<"http" | "https", number[]>;
}

function valuesFor({ suffix, ports }: Deployment, url: URL): Map<string, string> {
  const { host, hostname, port, protocol, origin, pathname, search } = url;
  const location = {
    host,
    hostname,
    port,
    scheme: protocol.slice(0, -1),
    server: origin,
    path: pathname,
    pathname,
    query: search,
  };
  const values = new Map([["host", wptHost("", WPT_SITES[""], suffix)]]);
  for (const name of WPT_SUBDOMAINS) {
    values.set(`domains[${name}]`, wptHost(name, WPT_SITES[""], suffix));
    for (const [key, site] of Object.entries(WPT_SITES))
      values.set(`hosts[${key}][${name}]`, wptHost(name, site, suffix));
  }
  for (const [scheme, numbers] of Object.entries(ports)) {
    for (const [index, number] of numbers.entries()) values.set(`ports[${scheme}][${index}]`, String(number));
  }
  for (const [name, value] of Object.entries(location)) values.set(`location[${name}]`, value);
  return values;
}

/** `escape` is applied to each value. */
export function substitute(
  text: string,
  deployment: Deployment,
  url: URL,
  escape: (value: string) => string = String,
): string {
  const values = valuesFor(deployment, url);
  return text.replaceAll(
    /\{\{(?:(\$\w+):)?([^}]*)\}\}/g,
    (whole, variable: string | undefined, key: string) => {
      const [, parameter] = /^GET\[(.*)\]$/.exec(key) ?? [];
      const asked = parameter === undefined ? values.get(key) : (url.searchParams.get(parameter) ?? "");
      const value = key === "uuid()" ? randomUUID() : asked;
      if (value === undefined) throw new Unsupported(`the substitution ${whole}`);
      if (variable) values.set(variable, value);
      return escape(value);
    },
  );
}

export interface Piped {
  status?: number;
  headers: [name: string, value: string, appends: boolean][];
  delayMs: number;
  substitutes: boolean;
}

export function readPipes(pipe: string): Piped {
  const piped: Piped = { headers: [], delayMs: 0, substitutes: false };
  for (const [whole, name, list = ""] of pipe.matchAll(/(\w+)(?:\(((?:\\.|[^\\)])*)\))?/g)) {
    const [first = "", second = "", third = ""] = (list.match(/(?:\\.|[^\\,])+/g) ?? []).map((one) =>
      one.replaceAll(/\\(.)/g, "$1"),
    );
    if (name === "status") piped.status = Number(first);
    else if (name === "header") piped.headers.push([first, second, /^(true|1)$/i.test(third)]);
    else if (name === "sub") piped.substitutes = true;
    else if (name === "trickle" && /^d[\d.]+$/.test(first)) piped.delayMs = 1000 * Number(first.slice(1));
    else throw new Unsupported(`the pipe ${whole}`);
  }
  return piped;
}
