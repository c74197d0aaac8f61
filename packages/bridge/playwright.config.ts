import { siteConfig } from "@webmcp-reference/site-checks/config";

export default siteConfig("bridge", ["newspaper", "shop"]);
