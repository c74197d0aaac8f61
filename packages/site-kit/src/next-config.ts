import type { NextConfig } from "next";

// Webpack keeps in a module whatever any chunk uses. Sharing one Zod with the inspector's chat would add 9 KB to
// every page's first load, so the AI SDK gets a copy of its own.
const ZOD_FOR_THE_CHAT = {
  test: /node_modules[\\/]zod[\\/]/,
  issuer: /node_modules[\\/](ai|@ai-sdk)[\\/]/,
  layer: "ai-sdk",
};

/** The launcher sets these to the addresses that visitors type, which `--host` and a proxy change. */
const SITE_URLS = ["GUIDE_URL", "SHOP_URL", "BOOKING_URL", "NEWSPAPER_URL", "FORMS_URL"];
const siteHosts = SITE_URLS.flatMap((name) => URL.parse(process.env[name] ?? "")?.hostname ?? []);

/**
 * The launcher's builds run where they are made, and `npm test` checks their types. So they skip the type check,
 * the list of files for a host, minifying the server, and a cache of 300 MB for each site: over a third of the time.
 */
const isQuickBuild = process.env.WEBMCP_QUICK_BUILD === "1";

export const baseNextConfig: NextConfig = {
  // Next refuses hot reload to any name but localhost. The booking site frames itself under 127.0.0.1.
  allowedDevOrigins: [...new Set(["127.0.0.1", ...siteHosts])],
  // Node loads these as they are. Webpack would compile each up to four times: for the proxy, pages, HTML and actions.
  serverExternalPackages: [
    "@medusajs/js-sdk",
    "chrono-node",
    "drizzle-orm",
    "file-type",
    "ical-generator",
    "minisearch",
    "rate-limiter-flexible",
    "temporal-polyfill",
    "zod",
  ],
  poweredByHeader: false,
  agentRules: false,
  // These sites are for reading, in DevTools too.
  productionBrowserSourceMaps: true,
  // In development Next would print each action's arguments, passwords included, and each URL.
  logging: { serverFunctions: false, incomingRequests: false },
  images: { unoptimized: true },
  typescript: { ignoreBuildErrors: isQuickBuild },
  outputFileTracingExcludes: isQuickBuild ? { "*": ["**/*"] } : {},
  webpack(config: { module: { rules: object[] }; cache: unknown }, { isServer }) {
    if (isQuickBuild) config.cache = false;
    if (!isServer) config.module.rules.push(ZOD_FOR_THE_CHAT);
    return config;
  },
  // Says that the webpack setting needs no counterpart there.
  turbopack: {},
  experimental: {
    // The launcher builds sites side by side, so each keeps to one worker.
    cpus: 1,
    // <EarlyTools> copies functions from the server's code into the HTML, which is up to 0.5 KB longer without this.
    serverMinification: !isQuickBuild,
    turbopackFileSystemCacheForBuild: !isQuickBuild,
    // Like agentRules, it would write an AGENTS.md into each app.
    agentUpgrade: false,
  },
};
