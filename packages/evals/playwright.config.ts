import { siteConfig } from "@webmcp-reference/site-checks/config";

const config = siteConfig("evals", ["shop", "booking", "newspaper", "forms"]);

// The command uses native WebMCP alone. Two workers also show that tasks can run side by side.
export default { ...config, projects: config.projects?.slice(0, 1), workers: 2, fullyParallel: true };
