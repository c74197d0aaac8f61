import { logger } from "@medusajs/framework/logger";
import { defineConfig } from "@medusajs/framework/utils";

// At its default level, "http", Medusa logs every URL. src/api/logging.ts logs the routes instead.
if (!process.env.LOG_LEVEL) logger.setLogLevel("info");

const databaseUrl = process.env.DATABASE_URL;
/** What the URL says of TLS takes the place of `ssl`. */
const connection = { connectionString: databaseUrl, ssl: false };

const redisUrl = process.env.REDIS_URL;

/** Without these, events and locks live in memory, so only one Medusa process may run. */
const redisModules = [
  { resolve: "@medusajs/medusa/cache-redis", options: { redisUrl } },
  { resolve: "@medusajs/medusa/event-bus-redis", options: { redisUrl } },
  { resolve: "@medusajs/medusa/workflow-engine-redis", options: { redis: { redisUrl } } },
  {
    resolve: "@medusajs/medusa/locking",
    options: {
      providers: [
        {
          id: "locking-redis",
          resolve: "@medusajs/medusa/locking-redis",
          is_default: true,
          options: { redisUrl },
        },
      ],
    },
  },
];

export default defineConfig({
  admin: { disable: true },
  projectConfig: {
    databaseUrl,
    // Medusa's migrations otherwise drop the URL's sslmode, and insist on unverified TLS unless the host is localhost.
    databaseDriverOptions: { connection },
    redisUrl,
    http: {
      // Only the storefront's server calls Medusa, so no browser origin is allowed.
      storeCors: "",
      adminCors: "",
      authCors: "",
      jwtSecret: process.env.JWT_SECRET,
      cookieSecret: process.env.COOKIE_SECRET,
      jwtExpiresIn: "7d",
    },
  },
  modules: [
    { resolve: "./src/modules/review" },
    { resolve: "./src/modules/unfinished" },
    { resolve: "./src/modules/visitor" },
    { resolve: "./src/modules/wishlist" },
    ...(redisUrl ? redisModules : []),
  ],
});
