import { siteConfig } from "@webmcp-reference/site-checks/config";

export default siteConfig("chat", ["shop", "forms", "newspaper"]);
