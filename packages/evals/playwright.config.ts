import { browserConfig, siteConfig } from "@webmcp-reference/site-checks/config";

const config = siteConfig("evals", ["shop", "booking", "newspaper", "forms"]);

// The command uses native WebMCP alone. Two workers also show that tasks can run side by side.
const projects = browserConfig({ isLight: true }).projects?.slice(0, 1);
export default { ...config, projects, workers: 2, fullyParallel: true };
