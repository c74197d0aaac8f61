import { baseNextConfig } from "@webmcp-reference/site-kit/next-config";
import type { NextConfig } from "next";
import { POST_MEGABYTES } from "./src/lib/post-size.ts";

const config: NextConfig = {
  ...baseNextConfig,
  experimental: { ...baseNextConfig.experimental, serverActions: { bodySizeLimit: `${POST_MEGABYTES}mb` } },
};

export default config;
