import type { Origins } from "../../harness/host.ts";

export type HostInfo = Record<
  | "ORIGINAL_HOST"
  | "OTHER_HOST"
  | "HTTPS_PORT2"
  | "HTTP_ORIGIN"
  | "HTTPS_ORIGIN"
  | "HTTPS_REMOTE_ORIGIN"
  | "HTTPS_NOTSAMESITE_ORIGIN"
  | "AUTHENTICATED_ORIGIN",
  string
>;

export function originsFrom(info: HostInfo): Origins {
  return {
    main: info.HTTPS_ORIGIN,
    other: `https://${info.ORIGINAL_HOST}:${info.HTTPS_PORT2}`,
    third: info.HTTPS_REMOTE_ORIGIN,
    crossSite: info.HTTPS_NOTSAMESITE_ORIGIN,
    siteKeyed: info.AUTHENTICATED_ORIGIN,
    otherSiteKeyed: `https://${info.OTHER_HOST}:${info.HTTPS_PORT2}`,
    insecure: info.HTTP_ORIGIN,
  };
}
