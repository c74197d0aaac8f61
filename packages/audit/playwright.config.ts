import { browserConfig } from "@webmcp-reference/site-checks/config";

// An audit mostly waits, so several share the cores. It opens many tabs, and the command's tests use the whole browser.
export default { ...browserConfig({ isLight: true }), fullyParallel: true, workers: 4 };
