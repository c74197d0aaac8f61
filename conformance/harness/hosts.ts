import type { Origins } from "./host.ts";

/** A name that targets resolve to loopback, to get a page that is not a secure context. */
export const INSECURE_HOST = "insecure.test";

/** Five ports of localhost, and the first again under two other names. `at` gives the origin for one of them. */
export function loopbackOrigins(at: (port: number, host: string) => string): Origins {
  return {
    main: at(0, "localhost"),
    other: at(1, "localhost"),
    third: at(2, "localhost"),
    crossSite: at(0, "127.0.0.1"),
    siteKeyed: at(3, "localhost"),
    otherSiteKeyed: at(4, "localhost"),
    insecure: at(0, INSECURE_HOST),
  };
}

/** WPT's two sites and their subdomains, under "test" or, for a browser that cannot map names, "localhost". */
export const WPT_SITES = { "": "web-platform", alt: "not-web-platform" };
export const WPT_SUBDOMAINS = ["", "www", "www1", "www2"];

export const wptHost = (subdomain: string, site: string, suffix: string): string =>
  [subdomain, site, suffix].filter(Boolean).join(".");

export const wptHosts = (suffix: string): string[] =>
  Object.values(WPT_SITES).flatMap((site) => WPT_SUBDOMAINS.map((name) => wptHost(name, site, suffix)));

/** Every name that a target with "insecure-host" sends to 127.0.0.1. */
export const MAPPED_HOSTS = [INSECURE_HOST, ...wptHosts("test")];
