import { baseNextConfig } from "@webmcp-reference/site-kit/next-config";

export default baseNextConfig;
