import { browserConfig } from "@webmcp-reference/site-checks/config";

// An audit mostly waits, so several share the cores.
export default { ...browserConfig(), fullyParallel: true, workers: 4 };
