import { browserConfig } from "@webmcp-reference/site-checks/config";

// Each site's journeys run the panel in the whole browser.
export default browserConfig({ isLight: true });
