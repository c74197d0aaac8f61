import { baseNextConfig } from "@webmcp-reference/site-kit/next-config";
import type { NextConfig } from "next";

const config: NextConfig = {
  ...baseNextConfig,
  output: "export",
  trailingSlash: true,
  // It is built alone, and people are waiting for it. Only the maps of our own code in the browser are of use.
  enablePrerenderSourceMaps: false,
  experimental: {
    ...baseNextConfig.experimental,
    cpus: 2,
    serverSourceMaps: false,
    turbopackInputSourceMaps: false,
  },
};

export default config;
