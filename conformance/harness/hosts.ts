/** A name that targets resolve to loopback, to get a page that is not a secure context. */
export const INSECURE_HOST = "insecure.test";

/** WPT's two sites and their subdomains, under "test" or, for a browser that cannot map names, "localhost". */
export const WPT_SITES = { "": "web-platform", alt: "not-web-platform" };
export const WPT_SUBDOMAINS = ["", "www", "www1", "www2"];

export const wptHost = (subdomain: string, site: string, suffix: string): string =>
  [subdomain, site, suffix].filter(Boolean).join(".");

export const wptHosts = (suffix: string): string[] =>
  Object.values(WPT_SITES).flatMap((site) => WPT_SUBDOMAINS.map((name) => wptHost(name, site, suffix)));

/** Every name that a target with "insecure-host" sends to 127.0.0.1. */
export const MAPPED_HOSTS = [INSECURE_HOST, ...wptHosts("test")];
