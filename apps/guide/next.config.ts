import { baseNextConfig } from "@webmcp-reference/site-kit/next-config";
import type { NextConfig } from "next";

const config: NextConfig = {
  ...baseNextConfig,
  output: "export",
  trailingSlash: true,

  // It is built alone, and has hundreds of pages.
  experimental: { ...baseNextConfig.experimental, cpus: 2 },
};

export default config;
