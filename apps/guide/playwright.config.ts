import { siteConfig } from "@webmcp-reference/site-checks/config";

export default siteConfig("guide", ["guide", "shop", "booking", "newspaper", "forms"]);
