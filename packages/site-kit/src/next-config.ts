import type { NextConfig } from "next";

export const baseNextConfig: NextConfig = {
  poweredByHeader: false,
  agentRules: false,
  // These sites are for reading, in DevTools too.
  productionBrowserSourceMaps: true,
  // In development Next would print each action's arguments, passwords included, and each URL.
  logging: { serverFunctions: false, incomingRequests: false },
  images: { unoptimized: true },
  experimental: {
    // The launcher builds sites side by side, so each keeps to one worker.
    cpus: 1,
    // Like agentRules, it would write an AGENTS.md into each app.
    agentUpgrade: false,
  },
};
